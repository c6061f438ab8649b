import { App } from 'aws-cdk-lib';
import { buildPage } from '../scripts/page-build.ts';
import { FieldpostStack } from './stack.ts';

buildPage();
const app = new App();
new FieldpostStack(app, 'Fieldpost', process.env);
app.synth();
