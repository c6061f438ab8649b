export const MAX_PLAYER_NAME = 60;

export const HANDLE_PATTERN = /^[A-Za-z0-9_-]{3,24}$/;
