import { buildCommand } from '../../infra/scripts/command-build.ts';
import { buildPage } from '../../infra/scripts/page-build.ts';

export async function setup() {
  await buildPage();
  buildCommand();
}
