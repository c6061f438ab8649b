export { type LiveEvent, type LiveOptions, type Subscription, subscribe } from './subscribe.ts';
export { createClient, type FieldpostClient, type Schemas } from './typed-client.ts';
export { watchGames } from './watch-games.ts';
