-- Everyone's finishes of one board, for the daily standings.
create index games_by_board_and_day on games (start_board, finished_at) where finished_at is not null;

-- A finished game that its player has shared. It is a copy, so that the link outlasts a merge of devices.
create table challenges (
    token   text    not null primary key, -- the random part of the link
    player  text    not null,
    game    text    not null,             -- the id that the game had; one game makes one challenge
    board   text    not null,
    goal    text    not null,             -- as links write it, with any labels
    picture text    not null,
    moves   text    not null,
    times   text    not null,
    millis  bigint  not null,
    marks   integer not null
);

create index challenges_by_player on challenges (player, game);
