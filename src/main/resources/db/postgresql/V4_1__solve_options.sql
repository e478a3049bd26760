-- What a solve is asked for besides its puzzle and time limit.
alter table solve_jobs add column metric text not null default 'moves';
alter table solve_jobs add column wants_all boolean not null default false;
alter table solve_jobs add column sampled boolean not null default false;
