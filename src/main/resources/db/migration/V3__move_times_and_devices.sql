-- 0,130,305: when each of the moves was made, in milliseconds from the first. Empty when that is not known.
alter table games add column times text not null default '';
-- 1 while the game's clock is stopped.
alter table games add column paused integer not null default 0;
-- levels/7: the feature that the game belongs to, and its place there. Empty in free play.
alter table games add column tag text not null default '';
-- The name of the picture on the tiles, if any.
alter table games add column picture text not null default '';
-- ~labels.R.R.G~any.1.2, as puzzle.board.VariantText writes it. Empty for numbered tiles with one goal.
alter table games add column variant text not null default '';

create index games_tagged on games (player, tag) where finished_at is not null and tag <> '';

-- Whoever has the token can become the player.
create table device_links (
    player text not null primary key,
    token  text not null unique
);

-- Cookies that were deleted or merged into another. service.games.PlayerStore says how they are used.
create table retired_players (
    fingerprint text    not null primary key, -- a hash of the cookie
    successor   text,                         -- the player who has the games now; null if they were deleted
    follows     integer not null,             -- 1 if a device with the old cookie gets the successor's
    retired_at  bigint  not null
);

create index retired_players_by_successor on retired_players (successor);
