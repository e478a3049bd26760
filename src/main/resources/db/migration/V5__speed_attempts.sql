-- A row for each attempt in speed mode, finished or not. It never changes. The boards that it solved are in games.
create table attempts (
    player     text    not null,
    id         text    not null, -- random, from the browser
    session_id text    not null, -- likewise
    category   text    not null, -- service.games.SpeedCategory: marathon/4x4/10
    millis     bigint  not null,
    move_count integer not null,
    finished   integer not null, -- 0 if it was given up
    games      text    not null, -- the ids of its games, joined by spaces
    ended_at   bigint  not null,
    primary key (player, id)
);

-- Holds all that averages and the list of sessions are worked out from, so that they never read the table.
create index attempts_by_session on attempts (player, category, session_id, ended_at, millis, move_count, finished);
