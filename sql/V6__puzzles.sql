-- A puzzle's row is what a list shows, locked or not. Its content is in its parts.
create table puzzles (
    id uuid primary key,
    title text not null,
    language language_code not null default 'tr',
    is_team_puzzle boolean not null,
    part_count integer not null check (part_count between 1 and 50),
    min_team_size integer not null check (min_team_size between 1 and part_count),
    total_points integer not null check (total_points >= 0),
    -- Each part's, in order, so that a team can be told what it lacks before it sees the parts.
    required_roles jsonb not null,
    dynamic_scaling boolean not null default false,
    published boolean not null default true,
    level_id uuid references levels,
    tournament_id uuid references tournaments,
    created_at timestamptz not null default clock_timestamp(),
    constraint single_step_is_solo check (part_count > 1 or not is_team_puzzle)
);

create index on puzzles (created_at, id);
create index on puzzles (tournament_id) where tournament_id is not null;

create table puzzle_prerequisites (
    puzzle_id uuid not null references puzzles on delete cascade,
    required_id uuid not null references puzzles check (required_id <> puzzle_id),
    primary key (puzzle_id, required_id)
);

create table puzzle_parts (
    id uuid primary key default gen_random_uuid(),
    puzzle_id uuid not null references puzzles on delete cascade,
    position integer not null,
    title text not null,
    content text not null,
    points_value integer not null check (points_value >= 0),
    required_role text,
    -- In a team crossword: the keys of the part's entries.
    entries text[] not null default '{}',
    unique (puzzle_id, position),
    unique (id, puzzle_id)
);

create table part_secrets (
    part_id uuid primary key references puzzle_parts on delete cascade,
    answers jsonb not null,
    hints text[] not null default '{}'
);

-- A team's go at a puzzle, from its first assignment.
create table team_attempts (
    team_id uuid not null references teams,
    puzzle_id uuid not null references puzzles,
    starting_size integer not null,
    started_at timestamptz not null default clock_timestamp(),
    completed_at timestamptz,
    -- What the completion adds to the team's total; null if one of its solvers had finished before.
    team_points integer check (team_points is null or completed_at is not null),
    -- Such a solver has since deleted their account.
    had_repeat_solver boolean not null default false,
    -- Whether the public standings hold those points. A freeze delays that.
    is_published boolean not null default false,
    primary key (team_id, puzzle_id)
);

create index on team_attempts (puzzle_id);
create index unpublished_points on team_attempts (puzzle_id) where team_points is not null and not is_published;

create table part_assignments (
    team_id uuid not null,
    puzzle_id uuid not null,
    part_id uuid not null,
    -- Null once the solver has deleted their account.
    user_id uuid references users on delete set null,
    solved_at timestamptz,
    constraint a_part_has_one_assignee primary key (team_id, part_id),
    foreign key (team_id, puzzle_id) references team_attempts,
    foreign key (part_id, puzzle_id) references puzzle_parts (id, puzzle_id)
);

create index on part_assignments (user_id);

create table submissions (
    id uuid primary key default gen_random_uuid(),
    puzzle_id uuid not null,
    part_id uuid not null,
    -- Null in solo play.
    team_id uuid references teams,
    user_id uuid references users on delete set null,
    entry text not null default '',
    answer text not null,
    -- The answer as it is compared, to know a repeat.
    folded text not null,
    is_correct boolean not null,
    submitted_at timestamptz not null default clock_timestamp(),
    foreign key (part_id, puzzle_id) references puzzle_parts (id, puzzle_id)
);

create unique index solved_once_by_a_team on submissions (team_id, part_id, entry) where is_correct;
create unique index solved_once_alone on submissions (user_id, part_id) where is_correct and team_id is null;
create index on submissions (team_id, puzzle_id, submitted_at);
create index on submissions (user_id, part_id, submitted_at);
create index on submissions (puzzle_id);

create table awards (
    user_id uuid not null references users on delete cascade,
    puzzle_id uuid references puzzles,
    level_id uuid references levels,
    -- Null for solo points.
    team_id uuid references teams,
    points integer not null check (points >= 0),
    awarded_at timestamptz not null default clock_timestamp(),
    constraint awarded_once unique nulls not distinct (user_id, puzzle_id, level_id),
    check ((puzzle_id is null) <> (level_id is null))
);

-- What deleted accounts had finished, so that coming back with the answers gives no team points.
create table forgotten_finishes (
    user_id uuid not null,
    puzzle_id uuid not null references puzzles,
    primary key (user_id, puzzle_id)
);

-- The functions below answer for the caller, from rows that the caller cannot read. A new
-- connection must plan each query that it meets, so they take the common case first, and plan once.

-- Whether players may know of the puzzle at all.
create function is_listed(puzzle puzzles) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
    if not puzzle.published or puzzle.level_id is null and puzzle.tournament_id is null then
        return puzzle.published;
    end if;
    return not exists (select from levels where id = puzzle.level_id and review_status <> 'approved')
       and not exists (select from tournaments where id = puzzle.tournament_id and starts_at > now());
end $$;

-- Who plays the puzzle for one of the caller's teams: until a tournament ends, only its roster.
create function team_players(team uuid, puzzle puzzles) returns setof team_members
language plpgsql stable security definer rows 4 set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
    if puzzle.tournament_id is not null then
        if exists (select from tournaments where id = puzzle.tournament_id and ends_at > now()) then
            return query select member.* from team_members member join tournament_rosters using (team_id, user_id)
                where team_id = team and team in (select my_teams()) and tournament_id = puzzle.tournament_id;
            return;
        end if;
    end if;
    return query select * from team_members where team_id = team and team in (select my_teams());
end $$;

-- The size that decides a team's help. In a tournament, stepping out for the start changes nothing.
create function size_at_start(team uuid, puzzle_id uuid) returns integer
language sql stable security definer set search_path = public, pg_temp
return (select coalesce((select team_size from tournaments where id = tournament_id and ends_at > now()),
                        (select count(*) from team_players(team, puzzles)))
        from puzzles where id = puzzle_id);

-- For one of the caller's teams, or with no team for the caller alone. A team has finished a
-- solo puzzle when one of its members has.
create function missing_prerequisites(team uuid, puzzle uuid) returns integer
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
    if not exists (select from puzzle_prerequisites where puzzle_id = puzzle) then
        return 0;
    end if;
    if team not in (select my_teams()) then
        team := null;
    end if;
    return (select count(*) from puzzle_prerequisites join puzzles required on required.id = required_id
        where puzzle_id = puzzle and not case
            when team is null then exists (select from awards where user_id = caller_id() and puzzle_id = required.id)
            when required.is_team_puzzle then exists (
                select from team_attempts where team_id = team and puzzle_id = required.id and completed_at is not null)
            else exists (
                select from team_members member join awards using (user_id)
                where member.team_id = team and puzzle_id = required.id)
        end);
end $$;

-- Whether the puzzle is unlocked for one of the caller's teams. What a team began stays open.
create function is_open_to_team(team uuid, puzzle puzzles) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
declare
    players uuid[] := array(select user_id from team_players(team, puzzle));
begin
    return puzzle.is_team_puzzle and coalesce(caller_id() = any (players), false) and (
        exists (select from team_attempts where team_id = team and puzzle_id = puzzle.id)
        or cardinality(players) >= puzzle.min_team_size and missing_prerequisites(team, puzzle.id) = 0);
end $$;

-- Whether it is unlocked for the caller, alone or in any team.
create function is_open(puzzle_id uuid) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
declare
    puzzle puzzles := (select stored from puzzles stored where id = puzzle_id);
begin
    if caller_id() is null or is_listed(puzzle) is not true then
        return false;
    end if;
    if puzzle.min_team_size = 1 and missing_prerequisites(null, puzzle.id) = 0
        and not exists (select from tournaments where id = puzzle.tournament_id and ends_at > now()) then
        return true;
    end if;
    return exists (select from my_teams() team where is_open_to_team(team, puzzle));
end $$;

-- Whether the caller is an admin of the team, and the puzzle is unlocked for it.
create function may_assign(team uuid, puzzle_id uuid) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
    return exists (select from team_members where team_id = team and user_id = caller_id() and role = 'admin')
       and exists (select from puzzles where id = puzzle_id and is_listed(puzzles) and is_open_to_team(team, puzzles));
end $$;

revoke execute on function is_listed, team_players, size_at_start, missing_prerequisites, is_open_to_team, is_open, may_assign
    from public;
grant execute on function is_listed, team_players, size_at_start, missing_prerequisites, is_open_to_team, is_open, may_assign
    to kare_player, kare_referee;

alter table puzzles enable row level security;
alter table puzzle_prerequisites enable row level security;
alter table puzzle_parts enable row level security;
alter table part_secrets enable row level security;
alter table team_attempts enable row level security;
alter table part_assignments enable row level security;
alter table submissions enable row level security;
alter table awards enable row level security;
alter table forgotten_finishes enable row level security;

grant select on puzzles, puzzle_parts, team_attempts, part_assignments, awards to kare_player;
create policy phones_read_listed on puzzles for select to kare_player, kare_referee using (is_listed(puzzles));
create policy players_read_unlocked on puzzle_parts for select to kare_player using (is_open(puzzle_id));
create policy members_read on team_attempts for select to kare_player using (team_id = any (array(select my_teams())));
create policy members_read on part_assignments for select to kare_player using (team_id = any (array(select my_teams())));
create policy players_own on awards for select to kare_player using (user_id = (select caller_id()));

-- A leaver's name stays beside the parts that they solved.
create policy teammates_read on users for select to kare_player using (
    exists (select from team_members where user_id = users.id) or exists (select from part_assignments where user_id = users.id));

-- That a guess was made is the team's to see. What it said may be an answer.
grant select (id, puzzle_id, part_id, team_id, user_id, entry, is_correct, submitted_at) on submissions to kare_player;
create policy owners_read on submissions for select to kare_player
    using (team_id = any (array(select my_teams())) or team_id is null and user_id = (select caller_id()));

-- Assigning is the one thing that a team's admin writes without the referee.
grant insert (team_id, puzzle_id, starting_size) on team_attempts to kare_player;
create policy team_admins_start on team_attempts for insert to kare_player with check (
    may_assign(team_id, puzzle_id) and starting_size = size_at_start(team_id, puzzle_id));
grant insert (team_id, puzzle_id, part_id, user_id), delete on part_assignments to kare_player;
create policy team_admins_assign on part_assignments for insert to kare_player with check (
    may_assign(team_id, puzzle_id)
    and exists (select from team_members member
                where member.team_id = part_assignments.team_id and member.user_id = part_assignments.user_id));
create policy team_admins_unassign on part_assignments for delete to kare_player
    using (solved_at is null and may_assign(team_id, puzzle_id));

grant select on puzzles, puzzle_parts, part_secrets to kare_referee;
create policy referee_reads_listed on puzzle_parts for select to kare_referee using (exists (select from puzzles where id = puzzle_id));
create policy referee_reads_listed on part_secrets for select to kare_referee using (exists (select from puzzle_parts where id = part_id));
grant select, insert on submissions, awards to kare_referee;
create policy referee_keeps_listed on submissions to kare_referee using (exists (select from puzzles where id = puzzle_id));
grant select on forgotten_finishes to kare_referee;
create policy referee_reads on forgotten_finishes for select to kare_referee using (true);
grant select, update (completed_at, team_points) on team_attempts to kare_referee;
grant select, update (solved_at), delete on part_assignments to kare_referee;

grant select, insert, update, delete on puzzles, puzzle_prerequisites, puzzle_parts, part_secrets to kare_admin;
grant select on team_attempts, part_assignments, submissions, awards to kare_admin;
create policy admins_manage on puzzles to kare_admin using (true);
create policy admins_manage on puzzle_prerequisites to kare_admin using (true);
create policy admins_manage on puzzle_parts to kare_admin using (true);
create policy admins_manage on part_secrets to kare_admin using (true);
create policy admins_read on submissions for select to kare_admin using (true);
create policy staff_manage on team_attempts to kare_referee, kare_admin using (true);
create policy staff_manage on part_assignments to kare_referee, kare_admin using (true);
create policy staff_manage on awards to kare_referee, kare_admin using (true);

-- A deleted account takes its solo guesses with it. Its team guesses stay, without a name.
create function forget_user() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    delete from submissions where user_id = old.id and team_id is null;
    insert into forgotten_finishes select user_id, puzzle_id from awards
    where user_id = old.id and team_id is not null on conflict do nothing;
    update team_attempts set had_repeat_solver = true
    where completed_at is null and (team_id, puzzle_id) in (
        select team_id, puzzle_id from submissions join forgotten_finishes using (user_id, puzzle_id)
        where user_id = old.id and is_correct);
    return old;
end $$;

create function keep_ban() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    insert into users (id, name, banned) values (old.id, 'Silinmiş hesap', true);
    return null;
end $$;

revoke execute on function forget_user, keep_ban from public;
create trigger forget before delete on users for each row execute function forget_user();
create trigger keep_ban after delete on users for each row when (old.banned) execute function keep_ban();
