import { headOf } from './html.ts';

/** `openapi.yaml`, one operation at a time, with a search box and a way to try each request. */
export const REFERENCE_PAGE = `${headOf('Fieldpost API reference')}
<style>
  html, body { height: 100%; margin: 0 }
  rapi-doc::part(section-navbar-header) { background: var(--background) }
  rapi-doc::part(section-main-content) { padding: 0 12px 72px }
  rapi-doc::part(btn-navbar) { inset: auto 12px 12px auto; width: 48px; height: 48px; padding: 0; font-size: 24px }
  search { display: block; max-height: none; padding: 10px 16px; border-bottom: 1px solid var(--border) }
  search input { box-sizing: border-box; width: 100%; padding: 8px; font: inherit; font-size: 16px; color-scheme: light dark }
  search p:not(:empty) { padding: 8px 0 }
  search p { margin: 0 }
  search nav { max-height: 55vh; overflow-y: auto }
  search a { display: block; padding: 6px 0; color: var(--primary); text-decoration: none }
  search small { display: block; color: var(--foreground); overflow-wrap: anywhere }
</style>
<script type="module" src="/docs/reference.js"></script>
<script type="module" src="/docs/rapidoc.js"></script>
<rapi-doc
  spec-url="/openapi.yaml"
  render-style="focused"
  sort-endpoints-by="none"
  show-header="false"
  show-method-in-nav-bar="as-colored-text"
  nav-item-overflow="wrap"
  show-components="true"
  schema-expand-level="2"
  schema-description-expanded="true"
  allow-search="false"
  allow-advanced-search="false"
  allow-server-selection="false"
  allow-spec-url-load="false"
  allow-spec-file-load="false"
  allow-spec-file-download="true"
  fetch-credentials="omit"
  color-scheme="system"
  theme="jade"
><search slot="nav-logo"></search></rapi-doc>
<noscript>This page needs JavaScript. It shows <a href="/openapi.yaml">openapi.yaml</a>.</noscript>
</html>
`;
