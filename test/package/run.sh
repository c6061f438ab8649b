#!/usr/bin/env bash
# Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it as its users would.
# Then does the same with the client alone, and with a client that another generator makes.
set -euo pipefail
project=$PWD
most_megabytes=60
# A million bytes of disk.
most_client_kilobytes=976
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

compile() {
  "$project/node_modules/.bin/tsc" --strict --target es2022 --types node --typeRoots "$project/node_modules/@types" "$@"
}

# Compiles a program of this folder against what is installed, and runs it.
use() {
  cp "$project"/test/package/{serve,"$1"}.ts .
  compile --module nodenext "$1.ts"
  node "$1.js" "${@:2}"
}

new_project() {
  cd "$(mktemp -d -p "$work")"
  echo '{ "type": "module" }' >package.json
}

client=$work/$(npm run --silent pack:client -- --pack-destination "$work" | tail -1)
tarball=$work/$(npm pack --silent --pack-destination "$work" | tail -1)
for source in "$tarball" "git+file://$project"; do
  new_project
  npm install --silent --no-audit --no-fund --allow-git=all "$source"
  for tool in aws-cdk-lib vitest esbuild typescript; do
    if [ -e "node_modules/$tool" ]; then echo "$tool was installed too" >&2 && exit 1; fi
  done
  megabytes=$(du -sm node_modules | cut -f1)
  echo "Installed, the package takes $megabytes MB."
  if ((megabytes > most_megabytes)); then echo "It may take $most_megabytes." >&2 && exit 1; fi
  grep -q '^======== hono ' node_modules/fieldpost/dist/LICENCES.txt
  diff -r "$project/hosting" node_modules/fieldpost/hosting
  use use
  installed=$PWD/node_modules/fieldpost
  command=$PWD/node_modules/.bin/fieldpost
  (cd "$project" &&
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED=true node --import tsx test/package/operate.ts "$command" "$work")
done

new_project
npm install --silent --no-audit --no-fund "fieldpost@file:$client"
diff <(ls node_modules) <(printf '%s\n' fieldpost openapi-fetch openapi-typescript-helpers)
kilobytes=$(du -sk node_modules | cut -f1)
echo "Installed, the client alone takes $kilobytes KB."
if ((kilobytes > most_client_kilobytes)); then echo "It may take $most_client_kilobytes." >&2 && exit 1; fi
example() {
  sed -n "/^import { $1/,/^\`\`\`$/{/^\`/q;p}" "$project/docs/clients.md"
}
example createClient | sed "s#'http://127.0.0.1:8787'#String(process.env.SERVICE)#" >first-move.ts
example defaultRules >own-game.ts
use use-client "$command"
compile --module nodenext own-game.ts
node own-game.js | grep -q ', and ply 1$'

new_project
"$project/node_modules/.bin/openapi-ts" --silent --input "$installed/openapi.yaml" --output generated
# Its imports have no extensions, so it is for a bundler.
cp "$project"/test/package/{serve,use-generated}.ts .
compile --module preserve --noEmit use-generated.ts
"$project/node_modules/.bin/tsx" use-generated.ts "$command"
