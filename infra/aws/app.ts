import { App } from 'aws-cdk-lib';
import { FieldpostStack } from './stack.ts';

const app = new App();
new FieldpostStack(app, 'Fieldpost', process.env);
app.synth();
