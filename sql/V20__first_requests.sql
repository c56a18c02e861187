-- A new connection reads the catalogue for every table that a plan names, even in a branch that never runs.
-- So the rare cases get statements of their own, which are planned only when they are reached.

-- Whether the caller may know the player's name. It has the caller's rights, so it sees only the caller's teams.
-- Its cost keeps the planner from asking about every user.
create function is_teammate(player uuid) returns boolean
language plpgsql stable cost 1000 set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
    if exists (select from team_members where user_id = player) then
        return true;
    end if;
    -- A leaver's name stays beside the parts that they solved.
    return exists (select from part_assignments where user_id = player);
end $$;

-- `players_own` gives the caller's own row, with no call.
alter policy teammates_read on users using (id <> caller_id() and is_teammate(id));

-- An `exists` would be planned twice, at each level of nesting. With no row these give null, which denies.
alter policy referee_reads_listed on puzzle_parts using ((select true from puzzles where id = puzzle_id));
alter policy referee_reads_listed on part_secrets using ((select true from puzzle_parts where id = part_id));
alter policy referee_keeps_listed on submissions using ((select true from puzzles where id = puzzle_id));

-- Takes a role and names the caller until the transaction ends. In this form its body is parsed once, here.
create or replace function act_as(role_name text, user_id uuid, timeout_ms integer) returns void
language sql begin atomic
    select set_config('role', role_name, true),
           set_config('kare.caller', coalesce(user_id::text, ''), true),
           set_config('statement_timeout', timeout_ms::text, true),
           set_config('idle_in_transaction_session_timeout', timeout_ms::text, true);
end;

create or replace function answer_key(part uuid, entry_number integer, entry_direction text)
returns table (language text, matching text, answers jsonb, entries text[], entry_answer text)
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
#variable_conflict use_column
declare
    level uuid;
begin
    select language, matching, answers, entries, level_id into language, matching, answers, entries, level
    from puzzle_parts join puzzles on puzzles.id = puzzle_id join part_secrets on part_id = puzzle_parts.id
    where part_id = part;
    if not found then
        return;
    end if;
    if level is not null then
        entry_answer := (select answer from level_words where level_id = level and number = entry_number and direction = entry_direction);
    end if;
    return next;
end $$;

-- Whether it is unlocked for the caller, alone or in any team.
create or replace function is_open(puzzle_id uuid) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
declare
    puzzle puzzles := (select stored from puzzles stored where id = puzzle_id);
begin
    if caller_id() is null or is_listed(puzzle) is not true then
        return false;
    end if;
    if puzzle.min_team_size = 1 and missing_prerequisites(null, puzzle.id) = 0 then
        if puzzle.tournament_id is null then
            return true;
        elsif not exists (select from tournaments where id = puzzle.tournament_id and ends_at > now()) then
            return true;
        end if;
    end if;
    return exists (select from my_teams() team where is_open_to_team(team, puzzle));
end $$;

-- The size that decides a team's help. In a tournament, stepping out for the start changes nothing.
create or replace function size_at_start(team uuid, puzzle_id uuid) returns integer
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
declare
    puzzle puzzles := (select stored from puzzles stored where id = puzzle_id);
    entered_size integer;
begin
    if puzzle.id is null then
        return null;
    end if;
    if puzzle.tournament_id is not null then
        entered_size := (select team_size from tournaments where id = puzzle.tournament_id and ends_at > now());
    end if;
    return coalesce(entered_size, (select count(*) from team_players(team, puzzle)));
end $$;

-- A level's policy names these two, and a new connection would unpack an SQL body even for a solo level.
create or replace function is_in_published_pack(level uuid) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
    return exists (select from pack_places join packs on packs.id = pack_id where level_id = level and published);
end $$;

create or replace function has_had_its_day(level uuid) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
    return exists (select from daily_levels where level_id = level and day <= istanbul_day(now()));
end $$;

-- `is true` keeps the planner from trying an index for each branch of the rule.
create or replace function open_level(level uuid) returns table (
    id uuid, version integer, target_difficulty difficulty, grid_json jsonb, clues_json jsonb, credits text[],
    layout text, arrows jsonb, theme text)
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
#variable_conflict use_column
begin
    return query select id, version, target_difficulty, grid_json, clues_json, credits, layout, arrows, theme
    from levels where id = level and is_open_level(id, review_status, audience, exact_audience) is true;
end $$;
