import type { VNode } from 'preact';
import type { paths } from '../../../shared/client/schema.gen.ts';
import type { StopReason } from '../../../shared/orders/orders.ts';
import { orderLines, ordersFromText } from '../../../shared/orders/text.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { formatDuration } from '../../../shared/time/duration.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { inEnglish } from '../../../shared/words/say.ts';
import { api, at, call } from '../api.ts';
import { Action, Choice, Field, Form, Tick, type Values } from '../ui/forms.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import type { GameProps } from './actions.tsx';

type Filing = paths['/v1/games/{id}/orders']['put']['requestBody']['content']['application/json'];

const HINT =
  'One on each line: “plan a4-a5 a5-a6”, “march a4 to b7”, “if e7-e6 then e4-e5”, “guard e4 with e4-e3”. Write an attack as a4xa5.';

export function Orders({ view: { id, ply }, onChange }: GameProps): VNode {
  const orders = useLoad(() => call(api.GET('/v1/games/{id}/orders', at(id))), ply);
  const file = async (value: Values): Promise<void> => {
    const typed = ordersFromText(value('orders').split('\n'));
    if (isRefused(typed)) throw new Error(typed.detail);
    const body = {
      ...typed,
      afterPly: ply,
      cautious: typed.cautious || Boolean(value('cautious')),
      delay: typed.delay ? formatDuration(typed.delay) : value('delay'),
    } as Filing;
    orders.set(await call(api.PUT('/v1/games/{id}/orders', { ...at(id), body })));
    onChange(await call(api.GET('/v1/games/{id}', at(id))));
  };
  return (
    <>
      <Loaded from={orders}>
        {(filed) => (
          <p class="text" role="status">
            {filed.active
              ? `Standing since move ${filed.afterPly}:\n${orderLines(filed).map(inEnglish).join('\n')}`
              : 'Orders play your quiet turns for you, and call you at a battle or a threat.'}
            {filed.stopped &&
              `\nYour last orders ended because ${inEnglish(phrase(`stop.${filed.stopped as StopReason}`))}.`}
          </p>
        )}
      </Loaded>
      <Form submit="Give orders" clears onSubmit={file}>
        <Field label="New orders" name="orders" type="long" required hint={HINT} />
        <Tick label="Stop before stepping beside an enemy that has moved" name="cautious" />
        <Choice
          label="Answer"
          name="delay"
          options={{ PT0S: 'At once', PT1H: 'Within an hour', PT12H: 'Within 12 hours' }}
        />
      </Form>
      {orders.data?.active && (
        <Action run={() => call(api.DELETE('/v1/games/{id}/orders', at(id))).then(orders.reload)}>
          Cancel my orders
        </Action>
      )}
    </>
  );
}
