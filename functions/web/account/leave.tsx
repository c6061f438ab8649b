import type { VNode } from 'preact';
import { length } from '../../../shared/text/words.ts';
import { api, call } from '../api.ts';
import { Action, Field, Form, type Values } from '../ui/forms.tsx';
import { List } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { when } from '../ui/times.ts';

export function Leave(): VNode {
  const leave = useLoad(() => call(api.GET('/v1/me/leave')));
  const book = async (value: Values): Promise<void> => {
    const start = new Date(`${value('from')}T00:00`);
    const from = value('from') && start.getTime() > Date.now() ? start.toISOString() : undefined;
    leave.set(await call(api.POST('/v1/me/leave', { body: { from, duration: `P${value('days')}D` } })));
  };
  return (
    <Loaded from={leave}>
      {({ left, year, spells }) => (
        <>
          <p>
            Leave stops your clock in every game that allows it. You have {length(left)} left in {year}.
          </p>
          <List items={spells.filter(({ until }) => Date.parse(until) > Date.now())} empty="No leave is booked.">
            {({ id, from, until }) => (
              <>
                <span>
                  {when(from)} to {when(until)}
                </span>
                <Action
                  run={async () =>
                    leave.set(await call(api.DELETE('/v1/me/leave/{leaveId}', { params: { path: { leaveId: id } } })))
                  }
                >
                  {Date.parse(from) > Date.now() ? 'Cancel' : 'Come back now'}
                </Action>
              </>
            )}
          </List>
          <Form submit="Book leave" onSubmit={book}>
            <Field label="From" name="from" type="date" hint="Leave it empty to begin now." />
            <Field label="Days" name="days" type="number" value={7} required />
          </Form>
        </>
      )}
    </Loaded>
  );
}
