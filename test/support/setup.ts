export { buildPage as setup } from '../../infra/scripts/page-build.ts';
