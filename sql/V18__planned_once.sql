-- The statements of a guess. Under the policies each takes longer to plan than to run, and a pooler
-- keeps no prepared statement, but a connection keeps a function's plans. All run with the caller's rights.

-- Null for somebody who has no record.
create function is_banned(player uuid) returns boolean
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
    return (select banned from users where id = player);
end $$;

create function my_membership(team uuid) returns table (is_admin boolean, is_banned boolean)
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
    return query select role = 'admin', banned from team_members join teams on id = team_id
    where team_id = team and user_id = caller_id();
end $$;

create function team_situation(team uuid, puzzle uuid) returns table (
    is_team_puzzle boolean, min_team_size integer, dynamic_scaling boolean, missing_prerequisites integer,
    starting_size integer, is_entered boolean, members jsonb, parts jsonb)
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
#variable_conflict use_column
begin
    return query with players as (
        select user_id as id, (select name from users where id = user_id), play_role, joined_at
        from puzzles, team_players(team, puzzles) where puzzles.id = puzzle
    ), assigned as materialized (
        select id, position, user_id, solved_at from puzzle_parts
        left join part_assignments on team_id = team and part_id = id
        where puzzle_parts.puzzle_id = puzzle
    )
    select is_team_puzzle, min_team_size, dynamic_scaling, missing_prerequisites(case when is_team_puzzle then team end, id),
           (select starting_size from team_attempts where team_id = team and puzzle_id = puzzle),
           exists (select from players where id = caller_id()),
           (select coalesce(jsonb_agg(players order by joined_at), '[]') from players),
           (select jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
                       'id', assigned.id, 'order', place, 'required_role', role,
                       'assignee', user_id, 'is_solved', solved_at is not null)) order by place)
            from jsonb_array_elements(required_roles) with ordinality as roles (role, place)
            left join assigned on position = place)
    from puzzles where id = puzzle;
end $$;

create function answer_key(part uuid, entry_number integer, entry_direction text)
returns table (language text, matching text, answers jsonb, entries text[], entry_answer text)
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
#variable_conflict use_column
begin
    return query select language::text, matching, answers, entries, (
        select answer from level_words where level_id = puzzles.level_id and number = entry_number and direction = entry_direction)
    from puzzle_parts join puzzles on puzzles.id = puzzle_id join part_secrets on part_id = puzzle_parts.id
    where part_id = part;
end $$;

-- The right answer that was given, or else the same guess.
create function earlier_guess(team uuid, player uuid, puzzle uuid, part uuid, entry_key text, guess text) returns setof submissions
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
    if team is null then
        return query select * from submissions
        where team_id is null and (user_id, part_id, entry) = (player, part, entry_key) and (is_correct or folded = guess)
        order by is_correct desc limit 1;
    else
        return query select * from submissions
        where (team_id, puzzle_id, part_id, entry) = (team, puzzle, part, entry_key) and (is_correct or folded = guess)
        order by is_correct desc limit 1;
    end if;
end $$;

-- When the nth latest wrong guess of the team or the player was made. One that its maker has since
-- disowned is in both tables, with one time.
create function wrong_guess_time(team uuid, player uuid, puzzle uuid, part uuid, nth integer) returns timestamptz
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
    return (select submitted_at from (
        select submitted_at from submissions
        where (team_id = team and puzzle_id = puzzle or user_id = player) and part_id = part and not is_correct
        union all
        select submitted_at from forgotten_guesses forgotten where key = forgotten_key(player, part) and not exists (
            select from submissions where (team_id, puzzle_id, submitted_at) = (team, puzzle, forgotten.submitted_at))
    ) wrong order by submitted_at desc offset nth - 1 limit 1);
end $$;

create function record_guess(team uuid, player uuid, puzzle uuid, part uuid, entry_key text, written text, guess text, is_right boolean)
returns setof submissions language plpgsql set plan_cache_mode = force_generic_plan as $$
begin
    return query insert into submissions (puzzle_id, part_id, team_id, user_id, entry, answer, folded, is_correct)
    values (puzzle, part, team, player, entry_key, written, guess, is_right) returning *;
end $$;

-- Marks the part solved, unless it is a crossword's and has entries left. Says whether it did.
create function solve_part(team uuid, part uuid) returns boolean
language plpgsql set plan_cache_mode = force_generic_plan as $$
begin
    update part_assignments set solved_at = clock_timestamp()
    where team_id = team and part_id = part
      and (select count(*) from submissions where team_id = team and part_id = part and is_correct)
          >= (select cardinality(entries) from puzzle_parts where id = part);
    return found;
end $$;
