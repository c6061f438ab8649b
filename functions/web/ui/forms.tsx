import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { wordsFor } from '../api.ts';
import { Problem } from './load.tsx';

function useWork(): { busy: boolean; error?: string; run(work: () => unknown): Promise<void> } {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const run = async (work: () => unknown): Promise<void> => {
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: wordsFor(error) });
    }
  };
  return { ...state, run };
}

/** A form's values by name: `''` for one that is empty or not ticked. */
export type Values = (name: string) => string;

interface FormProps {
  submit: string;
  onSubmit(value: Values, data: FormData): unknown;
  /** Empties the form once it has been sent. */
  clears?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, clears, children }: FormProps): VNode {
  const { busy, error, run } = useWork();
  const send = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(form);
    run(async () => {
      await onSubmit((name) => String(data.get(name) ?? '').trim(), data);
      if (clears) form.reset();
    });
  };
  return (
    <form onSubmit={send}>
      {children}
      <Problem words={error} />
      <button type="submit" class="primary" disabled={busy}>
        {submit}
      </button>
    </form>
  );
}

interface ActionProps {
  run(): unknown;
  /** A question to answer first, for what cannot be undone. */
  confirm?: string;
  primary?: boolean;
  children: ComponentChildren;
}

export function Action({ run, confirm, primary, children }: ActionProps): VNode {
  const work = useWork();
  const click = (): unknown => (!confirm || window.confirm(confirm)) && work.run(run);
  return (
    <>
      <button type="button" class={primary ? 'primary' : ''} disabled={work.busy} onClick={click}>
        {children}
      </button>
      <Problem words={work.error} />
    </>
  );
}

interface FieldProps {
  label: string;
  name: string;
  value?: string | number;
  type?: 'text' | 'email' | 'url' | 'number' | 'date' | 'password' | 'file' | 'long';
  required?: boolean;
  hint?: string;
}

export function Field({ label, name, value = '', type = 'text', required, hint }: FieldProps): VNode {
  const shared = { name, required, defaultValue: String(value) };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two below.
    <label>
      {label}
      {type === 'long' ? <textarea rows={4} {...shared} /> : <input type={type as 'text'} {...shared} />}
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface ChoiceProps {
  label: string;
  name: string;
  /** Labels by value. */
  options: Readonly<Record<string, string>>;
  value?: string;
  onChange?(value: string): void;
}

export function Choice({ label, name, options, value, onChange }: ChoiceProps): VNode {
  const [chosen, choose] = useState(value);
  const change = (next: string): void => {
    choose(next);
    onChange?.(next);
  };
  return (
    <label>
      {label}
      <select
        name={name}
        value={chosen !== undefined && chosen in options ? chosen : Object.keys(options)[0]}
        onChange={(event) => change(event.currentTarget.value)}
      >
        {Object.entries(options).map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ label, name, on }: { label: string; name: string; on?: boolean }): VNode {
  return (
    <label class="tick">
      <input type="checkbox" name={name} defaultChecked={on} />
      {label}
    </label>
  );
}

/** Something to pass on or keep, such as a link or a secret. */
export function Copyable({ label, text }: { label: string; text: string }): VNode {
  return (
    <label>
      {label}
      <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}
