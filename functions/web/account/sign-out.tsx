import type { VNode } from 'preact';
import { go } from '../state/navigation.ts';
import { useSession } from '../state/session.ts';
import { signOut } from '../state/sign-out.ts';
import { useWords } from '../state/words.ts';
import { Action } from '../ui/action.tsx';
export function SignOut(): VNode {
  const { t } = useWords();
  const { me } = useSession();
  const isStranded = me !== null && !me.emailConfirmed;
  const ask = [t('enter.ask_sign_out'), isStranded && t('enter.stranded')];
  const leave = (): Promise<void> => {
    go('/');
    return signOut();
  };
  return <Action label={t('enter.sign_out')} ask={ask.filter(Boolean).join('\n\n')} run={leave} />;
}
