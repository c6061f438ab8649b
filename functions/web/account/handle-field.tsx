import type { VNode } from 'preact';
import { useWords } from '../state/words.ts';
import { Field } from '../ui/fields.tsx';
import type { Binding } from '../ui/form-state.ts';
export function HandleField(props: Binding<string> & { optional?: boolean }): VNode {
  const { t } = useWords();
  const { optional, ...binding } = props;
  return (
    <Field
      label={t(optional ? 'enter.handle_optional' : 'enter.handle')}
      hint={t('enter.handle_hint')}
      required={!optional}
      {...binding}
    />
  );
}
