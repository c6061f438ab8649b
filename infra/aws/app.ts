import { App } from 'aws-cdk-lib';
import { buildPage } from '../scripts/page-build.ts';
import { parseStackSettings } from './settings.ts';
import { FieldpostStack } from './stack.ts';

buildPage();
const app = new App();
new FieldpostStack(app, 'Fieldpost', parseStackSettings(process.env));
app.synth();
