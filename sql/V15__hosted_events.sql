-- The host settles attempts, so it alone reads a seed before its event ends.
do $$
declare
    command text;
begin
    foreach command in array array[
        'create role kare_host nologin', 'grant kare_host to current_user', 'create role kare_login_events nologin noinherit',
        'grant kare_player to kare_login_events', 'grant kare_host to kare_login_events'
    ] loop
        begin
            execute command;
        exception when duplicate_object or unique_violation then
            -- Roles belong to the server, and another database has made these.
            null;
        end;
    end loop;
end $$;

grant usage on schema public to kare_host, kare_login_events;

-- What a batch is for. All but `runs` keep their whole order in `snapshot`, which an
-- earlier worker refuses to run.
alter table simulation_batches add column kind text not null default 'runs';

-- Records chunks until so many of the batch's are out.
create function record_chunks(batch uuid) returns void language sql as $$
    with recorded as (
        insert into simulation_chunks (batch_id, first_run, runs)
        select id, first_run, least(runs_a_chunk, runs - first_run) from simulation_batches,
            generate_series(next_run, least(runs - 1, next_run - 1 + runs_a_chunk * (64 - (
                select count(*) from simulation_chunks where batch_id = batch))), runs_a_chunk) first_run
        where id = batch returning runs
    ) update simulation_batches set next_run = next_run + (select coalesce(sum(runs), 0) from recorded) where id = batch
$$;

create table events (
    id uuid primary key,
    name text not null,
    snapshot text not null,
    bindings jsonb not null,
    -- What a board shows of the snapshot, so that showing one need not read it.
    outline jsonb not null,
    max_team_size integer not null,
    starts_at timestamptz not null,
    ends_at timestamptz not null check (ends_at >= starts_at),
    seed_hash text not null,
    forecast_id uuid references simulation_batches
);

create index on events (starts_at, id);

create table event_seeds (
    event_id uuid primary key references events on delete cascade,
    seed text not null
);

-- A team's entry, with its board as the settled attempts leave it.
create table event_entries (
    event_id uuid not null references events on delete cascade,
    team_id uuid not null references teams,
    first_tile text,
    -- Units by tile, in the outline's order. Empty at the start.
    progress integer[] not null default '{}',
    row_reached integer not null default 0,
    attempts integer not null default 0,
    points bigint not null default 0,
    entered_at timestamptz not null default clock_timestamp(),
    -- When it last scored.
    reached_at timestamptz,
    primary key (event_id, team_id)
) with (fillfactor = 70);

create index on event_entries (team_id);

create table event_rosters (
    event_id uuid not null,
    -- No reference, so that deleting an account does not buy a second place.
    user_id uuid not null,
    team_id uuid not null,
    capabilities text[] not null default '{}',
    primary key (user_id, event_id),
    foreign key (event_id, team_id) references event_entries on delete cascade
);

create index on event_rosters (event_id, team_id);

-- The ledger. An award adds a row, and the host gives it its position and outcome.
create table event_attempts (
    event_id uuid not null,
    team_id uuid not null,
    -- Who finished what. The rolls come from it.
    key text collate "C" not null,
    -- The level or puzzle.
    subject uuid not null,
    players uuid[] not null,
    kind text not null,
    difficulty text,
    -- How long it took, if a clock ran.
    seconds integer,
    first_tile text,
    earned_at timestamptz not null,
    -- The players whose void covers it. Kept here, since an award goes with its account.
    voided_by uuid[] not null default '{}',
    is_void boolean not null generated always as (voided_by <> '{}') stored,
    position bigint,
    outcome jsonb,
    primary key (event_id, team_id, key)
);

create index unsettled_attempts on event_attempts (event_id, team_id) where outcome is null;
create unique index ledger on event_attempts (event_id, team_id, position) where position is not null;

-- Rosters

-- Drops those who left the team, and seats its earliest members who are on no other roster while there is room.
create function fill_roster(event uuid, team uuid) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    perform from event_entries where (event_id, team_id) = (event, team) for no key update;
    delete from event_rosters where (event_id, team_id) = (event, team)
      and user_id not in (select user_id from team_members where team_id = team);
    insert into event_rosters (event_id, user_id, team_id)
    select event, user_id, team from team_members member
    where team_id = team and not exists (select from event_rosters where (user_id, event_id) = (member.user_id, event))
    order by joined_at
    limit (select max_team_size from events where id = event) - (select count(*) from event_rosters where (event_id, team_id) = (event, team))
    on conflict do nothing;
end $$;

-- For events that have not started. Entries are held in one order, and those of `first_team` filled first,
-- since someone who leaves it may be waiting for a seat in one of the `others`.
create function fill_rosters(first_team uuid, others uuid[]) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    perform fill_roster(event_id, team_id) from (
        select event_id, team_id from (
            select event_id, team_id from event_entries join events on id = event_id
            where starts_at > clock_timestamp() and team_id = any (first_team || others)
            order by event_id, team_id for no key update of event_entries) held
        order by team_id <> first_team, event_id, team_id) upcoming;
end $$;

create function follow_team() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    perform fill_rosters(coalesce(new.team_id, old.team_id), array(select team_id from team_members where user_id = old.user_id));
    return null;
end $$;

create trigger follow_team after insert or delete on team_members for each row execute function follow_team();

-- Attempts

-- All that an award's own transaction does for an event. A team puzzle's solvers are paid by one statement.
create function note_attempts() returns trigger
language plpgsql security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
    if not exists (select from paid join event_rosters using (user_id) join events on id = event_id where ends_at > awarded_at) then
        return null;
    end if;
    insert into event_attempts (event_id, team_id, key, subject, players, kind, difficulty, seconds, first_tile, earned_at)
    select event_id, roster_team, case when solving_team is null then players[1] else roster_team end || '/' || subject, subject, players,
           case when solving_team is not null then 'teamPuzzle' when level is null then 'soloPuzzle'
                when exists (select from daily_levels where (day, level_id) = (istanbul_day(earned_at), level)) then 'daily'
                else 'level' end,
           (select target_difficulty from levels where id = level),
           floor(extract(epoch from earned_at - coalesce(
               (select clock_started_at from level_progress where (user_id, level_id) = (players[1], level)),
               (select started_at from team_attempts where (team_id, puzzle_id) = (solving_team, subject))))),
           (select first_tile from event_entries entry where (entry.event_id, team_id) = (feat.event_id, roster_team)), earned_at
    from (
        select event_id, roster.team_id as roster_team, paid.team_id as solving_team, level_id as level,
               coalesce(level_id, puzzle_id) as subject, array_agg(user_id order by user_id) as players, min(awarded_at) as earned_at
        from paid join event_rosters roster using (user_id)
        where is_ranked and not exists (select from flagged_solves where (user_id, level_id) = (paid.user_id, paid.level_id))
          and (paid.team_id is null or not (select banned from users where id = paid.user_id))
        group by event_id, roster.team_id, paid.team_id, level_id, puzzle_id, case when paid.team_id is null then user_id end
    ) feat
    where exists (select from events where id = event_id and earned_at >= starts_at and earned_at < ends_at)
    on conflict do nothing;
    return null;
end $$;

create trigger note_attempts after insert on awards referencing new table as paid execute function note_attempts();

-- A void, or its undoing, empties the team's board, and the host settles the ledger again in the same order.
create function void_attempts() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
    seat event_rosters;
begin
    for seat in select * from event_rosters where user_id = new.id order by event_id loop
        perform from event_entries where (event_id, team_id) = (seat.event_id, seat.team_id) for no key update;
        update event_attempts
        set voided_by = case when new.id = any (voided_by) then array_remove(voided_by, new.id) else voided_by || new.id end
        where (event_id, team_id) = (seat.event_id, seat.team_id) and new.id = any (players)
          and (new.id = any (voided_by)) <> coalesce(istanbul_day(earned_at) >= new.voided_from, false);
        if found then
            update event_attempts set outcome = null where (event_id, team_id) = (seat.event_id, seat.team_id);
            update event_entries set progress = '{}', row_reached = 0, attempts = 0, points = 0, reached_at = null
            where (event_id, team_id) = (seat.event_id, seat.team_id);
        end if;
    end loop;
    return null;
end $$;

create trigger void_attempts after update of voided_from on users for each row execute function void_attempts();

-- Standings

-- It starts with `teams`, so a team's ban hides it there too.
create function event_board(event uuid) returns text language sql immutable return 'teams in ' || event;

create function rank_entry() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    if tg_op = 'DELETE' then
        delete from standings where (holder_id, board) = (old.team_id, event_board(old.event_id));
    elsif tg_op = 'INSERT' then
        insert into standings (board, holder_id, points, reached_at, is_hidden)
        select event_board(new.event_id), id, 0, new.entered_at, banned from teams where id = new.team_id for share;
    elsif (new.points, new.reached_at) is distinct from (old.points, old.reached_at) then
        update standings set points = new.points, reached_at = coalesce(new.reached_at, new.entered_at)
        where (holder_id, board) = (new.team_id, event_board(new.event_id));
    end if;
    return null;
end $$;

create trigger rank_entry after insert or update of points or delete on event_entries for each row execute function rank_entry();

create function queue_forecast(event uuid, batch uuid, snapshot text, seed text, runs bigint, runs_a_chunk bigint) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    insert into simulation_batches (id, kind, event_name, snapshot, warnings, seed, runs, runs_a_chunk, created_by)
    select batch, 'forecast', name, queue_forecast.snapshot, '[]', seed, runs, runs_a_chunk, caller_id() from events where id = event
    on conflict do nothing;
    if found then
        perform record_chunks(batch);
        update events set forecast_id = batch where id = event;
    end if;
end $$;

-- Access

create function finished_events() returns setof uuid language sql stable as $$
    select id from events where ends_at <= now()
$$;

revoke execute on function fill_roster, fill_rosters, follow_team, note_attempts, void_attempts, rank_entry, queue_forecast from public;
grant execute on function fill_roster, fill_rosters, queue_forecast, my_teams to kare_host;

alter table events enable row level security;
alter table event_seeds enable row level security;
alter table event_entries enable row level security;
alter table event_rosters enable row level security;
alter table event_attempts enable row level security;

grant select on events, event_seeds, event_entries, event_rosters, event_attempts to kare_player;
create policy players_read on events for select to kare_player using (true);
create policy players_read_at_the_end on event_seeds for select to kare_player using (event_id in (select finished_events()));
create policy own_until_the_end on event_entries for select to kare_player
    using (team_id = any (array(select my_teams())) or event_id in (select finished_events()));
create policy own_until_the_end on event_rosters for select to kare_player
    using (user_id = (select caller_id()) or team_id = any (array(select my_teams())) or event_id in (select finished_events()));
create policy own_until_the_end on event_attempts for select to kare_player
    using (team_id = any (array(select my_teams())) or event_id in (select finished_events()));

grant select, insert, update (ends_at), delete on events to kare_host;
grant select, insert on event_seeds to kare_host;
grant select, insert, update, delete on event_entries to kare_host;
grant select, update (capabilities) on event_rosters to kare_host;
grant select, update (position, outcome), delete on event_attempts to kare_host;
create policy host_manages on events to kare_host using (true);
create policy host_manages on event_seeds to kare_host using (true);
create policy host_manages on event_entries to kare_host using (true);
create policy host_manages on event_rosters to kare_host using (true);
create policy host_manages on event_attempts to kare_host using (true);

grant select (id, name, banned, created_at) on teams to kare_host;
grant select (id, name) on users to kare_host;
grant select on team_members, standings to kare_host;
create policy host_reads on teams for select to kare_host using (true);
create policy host_reads on users for select to kare_host using (true);
create policy host_reads on team_members for select to kare_host using (true);
create policy host_reads on standings for select to kare_host using (true);
