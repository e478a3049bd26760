-- Counts unfinished jobs under a lock on the client's name, which the caller's statement holds until it ends.
-- A plain statement would count what it saw before it waited for the lock; a volatile function looks again.
create function lock_and_count_jobs(of_client text, out held_by_client bigint, out held_by_all bigint)
language plpgsql volatile as $$
begin
    perform pg_advisory_xact_lock(hashtext(of_client));
    select count(*) filter (where client = of_client), count(*) into held_by_client, held_by_all
    from solve_jobs where finished_at is null;
end
$$;
