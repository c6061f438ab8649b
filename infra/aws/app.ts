import { App } from 'aws-cdk-lib';
import { parseSettings } from '../../functions/services/settings.ts';
import { FieldpostStack } from './stack.ts';

const app = new App();
new FieldpostStack(app, 'Fieldpost', parseSettings(process.env));
app.synth();
