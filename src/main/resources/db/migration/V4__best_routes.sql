-- The best route and lower bound that any search has found for a puzzle. Later searches go on from them.
create table best_routes (
    puzzle      text    primary key, -- a digest of the board, the goal and the metric
    moves       text    not null,
    cost        integer not null,    -- of the route, in that metric
    lower_bound integer not null,
    improved_at bigint  not null     -- milliseconds since 1970
);

create index best_routes_by_age on best_routes (improved_at);
