-- Counts that cost the same at any size. A writer only appends what it changed, so none waits for another,
-- and `fold_counts` gathers the changes every minute. Readers add both, and are exact whenever it last ran.

-- Ranks

-- Every 200th place of a board, with how many stood before it. Neither table names a holder.
create table rank_marks (
    board text collate "C" not null,
    deficit bigint not null,
    reached_at timestamptz not null,
    ahead bigint not null,
    primary key (board, deficit, reached_at)
);

-- The places that were taken (1) or left (-1) since the board was marked.
create table rank_moves (
    board text collate "C" not null,
    deficit bigint not null,
    reached_at timestamptz not null,
    change integer not null
);

create index on rank_moves (board, deficit);

create function note_move() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    insert into rank_moves
    select old.board, old.deficit, old.reached_at, -1 where not old.is_hidden
    union all select new.board, new.deficit, new.reached_at, 1 where not new.is_hidden;
    return null;
end $$;

create trigger note_move after insert or update or delete on standings for each row execute function note_move();

-- The rank of a place: the nearest mark, the moves before that, and the few rows from there.
create function rank_on(wanted text, own_deficit bigint, own_time timestamptz, own_id uuid) returns bigint
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
declare
    mark record;
begin
    select deficit, reached_at, ahead into mark from rank_marks
    where board = wanted and (deficit, reached_at) <= (own_deficit, own_time) order by deficit desc, reached_at desc limit 1;
    if not found then
        select '-9223372036854775808'::bigint as deficit, '-infinity'::timestamptz as reached_at, 0::bigint as ahead into mark;
    end if;
    -- A row comparison stops an index scan by its first column only, so those with equal points are counted apart.
    return mark.ahead
        + (select coalesce(sum(change), 0) from rank_moves where board = wanted and (deficit, reached_at) < (mark.deficit, mark.reached_at))
        + (select count(*) from standings where board = wanted and not is_hidden
           and (deficit, reached_at) >= (mark.deficit, mark.reached_at) and deficit <= own_deficit - 1)
        + (select count(*) from standings where board = wanted and not is_hidden and deficit = own_deficit
           and reached_at between case when mark.deficit = own_deficit then mark.reached_at else '-infinity' end and own_time
           and (reached_at < own_time or holder_id <= own_id));
end $$;

-- Stock

create table level_counts (
    difficulty difficulty not null,
    -- `pending`, `rejected`, or an approved level's audience.
    state text not null,
    levels bigint not null
);

create function stock_state(review_status text, audience text, exact_audience text) returns text language sql immutable
return case when review_status = 'approved' then coalesce(exact_audience, audience) else review_status end;

create function count_level() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    insert into level_counts select difficulty, state, sum(change) from (values
        (old.target_difficulty, stock_state(old.review_status, old.audience, old.exact_audience), -1),
        (new.target_difficulty, stock_state(new.review_status, new.audience, new.exact_audience), 1)
    ) changes (difficulty, state, change)
    where state is not null group by difficulty, state having sum(change) <> 0;
    return null;
end $$;

create trigger count_level after insert or update of target_difficulty, review_status, audience or delete on levels
for each row execute function count_level();

insert into level_counts
select target_difficulty, stock_state(review_status, audience, exact_audience), count(*) from levels group by 1, 2;

-- Each statement reads and clears on one snapshot, so no change is counted twice or lost.
create function fold_counts() returns void
language plpgsql security definer set search_path = public, pg_temp set jit = off as $$
declare
    moved text;
begin
    if not pg_try_advisory_xact_lock(hashtext('kare.counts')) then
        return;
    end if;
    with changes as (delete from level_counts returning *)
    insert into level_counts select difficulty, state, sum(levels) from changes group by 1, 2;
    for moved in select distinct board from rank_moves loop
        delete from rank_marks where board = moved;
        with counted as (delete from rank_moves where board = moved)
        insert into rank_marks select moved, deficit, reached_at, place - 1 from (
            select deficit, reached_at, rank() over (order by deficit, reached_at) as place
            from standings where board = moved and not is_hidden) places
        where place % 200 = 0 on conflict do nothing;
    end loop;
end $$;

revoke execute on function note_move, rank_on, count_level, fold_counts from public;
grant execute on function rank_on to kare_referee, kare_host;
grant execute on function fold_counts to kare_host;

alter table rank_marks enable row level security;
alter table rank_moves enable row level security;
alter table level_counts enable row level security;
grant select on level_counts to kare_admin;
create policy admins_read on level_counts for select to kare_admin using (true);
