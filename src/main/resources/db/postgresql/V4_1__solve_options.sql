-- What a solve is asked for besides its puzzle and time limit.
alter table solve_jobs add column metric text not null default 'moves';
alter table solve_jobs add column wants_all boolean not null default false;
alter table solve_jobs add column sampled boolean not null default false;

-- The end that a shared proof searches from. It is null until the job is first split into branches.
alter table solve_jobs add column from_goal boolean;
update solve_jobs set from_goal = false where id in (select job from proof_branches);
