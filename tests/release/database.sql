CREATE ROLE kare_admin INHERIT;
CREATE ROLE kare_generator INHERIT;
CREATE ROLE kare_guest INHERIT;
CREATE ROLE kare_login_assign_parts NOINHERIT;
CREATE ROLE kare_login_authoring NOINHERIT;
CREATE ROLE kare_login_generate_tick NOINHERIT;
CREATE ROLE kare_login_play NOINHERIT;
CREATE ROLE kare_login_review NOINHERIT;
CREATE ROLE kare_login_simulate_batch NOINHERIT;
CREATE ROLE kare_login_submit_part NOINHERIT;
CREATE ROLE kare_login_team_validate NOINHERIT;
CREATE ROLE kare_login_teams NOINHERIT;
CREATE ROLE kare_player INHERIT;
CREATE ROLE kare_referee INHERIT;
CREATE ROLE kare_simulator INHERIT;
GRANT kare_admin TO kare_login_authoring;
GRANT kare_admin TO kare_login_review;
GRANT kare_admin TO kare_owner;
GRANT kare_generator TO kare_login_generate_tick;
GRANT kare_generator TO kare_owner;
GRANT kare_guest TO kare_login_play;
GRANT kare_guest TO kare_owner;
GRANT kare_player TO kare_login_assign_parts;
GRANT kare_player TO kare_login_play;
GRANT kare_player TO kare_login_submit_part;
GRANT kare_player TO kare_login_team_validate;
GRANT kare_player TO kare_login_teams;
GRANT kare_player TO kare_owner;
GRANT kare_referee TO kare_login_play;
GRANT kare_referee TO kare_login_submit_part;
GRANT kare_referee TO kare_login_teams;
GRANT kare_referee TO kare_owner;
GRANT kare_simulator TO kare_login_simulate_batch;
GRANT kare_simulator TO kare_owner;

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE DOMAIN public.difficulty AS text
	CONSTRAINT difficulty_check CHECK ((VALUE = ANY (ARRAY['easy'::text, 'medium'::text, 'hard'::text, 'expert'::text])));

CREATE DOMAIN public.language_code AS text
	CONSTRAINT language_code_check CHECK ((VALUE = ANY (ARRAY['tr'::text, 'en'::text])));

CREATE FUNCTION public.act_as(role_name text, user_id uuid, timeout_ms integer) RETURNS void
    LANGUAGE sql
    AS $$
    select set_config('role', role_name, true),
           set_config('kare.caller', coalesce(user_id::text, ''), true),
           set_config('statement_timeout', timeout_ms::text, true),
           set_config('idle_in_transaction_session_timeout', timeout_ms::text, true)
$$;

CREATE FUNCTION public.add_points(kind text, holder uuid, gained integer, moment timestamp with time zone, hidden boolean) RETURNS void
    LANGUAGE sql
    AS $$
    insert into standings (board, holder_id, points, reached_at, is_hidden)
    select board, holder, gained, moment, hidden from unnest(array[kind, weekly_board(kind, moment)]) board
    on conflict (holder_id, board) do update
    set points = standings.points + gained, reached_at = greatest(standings.reached_at, moment)
    where gained > 0
$$;

CREATE FUNCTION public.caller_id() RETURNS uuid
    LANGUAGE sql STABLE
    RETURN (NULLIF(current_setting('kare.caller'::text, true), ''::text))::uuid;

CREATE FUNCTION public.count_solo_award() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
    perform add_points('solo', new.user_id, new.points, new.awarded_at, (select banned from users where id = new.user_id));
    return null;
end $$;

CREATE FUNCTION public.follow_holder() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
    if tg_op = 'DELETE' then
        delete from standings where holder_id = old.id and board like 'solo%';
    else
        update standings set is_hidden = new.banned where holder_id = new.id and board like tg_argv[0] || '%';
    end if;
    return null;
end $$;

CREATE FUNCTION public.forget_user() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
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

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.puzzles (
    id uuid NOT NULL,
    title text NOT NULL,
    language public.language_code DEFAULT 'tr'::text NOT NULL,
    is_team_puzzle boolean NOT NULL,
    part_count integer NOT NULL,
    min_team_size integer NOT NULL,
    total_points integer NOT NULL,
    required_roles jsonb NOT NULL,
    dynamic_scaling boolean DEFAULT false NOT NULL,
    published boolean DEFAULT true NOT NULL,
    level_id uuid,
    tournament_id uuid,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT puzzles_check CHECK (((min_team_size >= 1) AND (min_team_size <= part_count))),
    CONSTRAINT puzzles_part_count_check CHECK (((part_count >= 1) AND (part_count <= 50))),
    CONSTRAINT puzzles_total_points_check CHECK ((total_points >= 0)),
    CONSTRAINT single_step_is_solo CHECK (((part_count > 1) OR (NOT is_team_puzzle)))
);

CREATE FUNCTION public.is_listed(puzzle public.puzzles) RETURNS boolean
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
begin
    if not puzzle.published or puzzle.level_id is null and puzzle.tournament_id is null then
        return puzzle.published;
    end if;
    return not exists (select from levels where id = puzzle.level_id and review_status <> 'approved')
       and not exists (select from tournaments where id = puzzle.tournament_id and starts_at > now());
end $$;

CREATE FUNCTION public.is_open(puzzle_id uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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

CREATE FUNCTION public.is_open_to_team(team uuid, puzzle public.puzzles) RETURNS boolean
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
    players uuid[] := array(select user_id from team_players(team, puzzle));
begin
    return puzzle.is_team_puzzle and coalesce(caller_id() = any (players), false) and (
        exists (select from team_attempts where team_id = team and puzzle_id = puzzle.id)
        or cardinality(players) >= puzzle.min_team_size and missing_prerequisites(team, puzzle.id) = 0);
end $$;

CREATE FUNCTION public.istanbul_day(moment timestamp with time zone) RETURNS date
    LANGUAGE sql STABLE
    RETURN ((moment AT TIME ZONE 'Europe/Istanbul'::text))::date;

CREATE FUNCTION public.keep_ban() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
    insert into users (id, name, banned) values (old.id, 'Silinmiş hesap', true);
    return null;
end $$;

CREATE FUNCTION public.may_assign(team uuid, puzzle_id uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
begin
    return exists (select from team_members where team_id = team and user_id = caller_id() and role = 'admin')
       and exists (select from puzzles where id = puzzle_id and is_listed(puzzles) and is_open_to_team(team, puzzles));
end $$;

CREATE FUNCTION public.missing_prerequisites(team uuid, puzzle uuid) RETURNS integer
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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

CREATE FUNCTION public.my_teams() RETURNS SETOF uuid
    LANGUAGE plpgsql STABLE SECURITY DEFINER ROWS 2
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
begin
    return query select team_id from team_members where user_id = caller_id();
end $$;

CREATE FUNCTION public.publish_team_points(only_team uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
    due record;
begin
    for due in
        select attempt.*, banned from team_attempts attempt
        join teams on teams.id = team_id
        where team_points is not null and not is_published and (only_team is null or team_id = only_team)
          and not exists (
              select from puzzles join tournaments on tournaments.id = tournament_id
              where puzzles.id = puzzle_id and completed_at >= freeze_at and now() < ends_at)
        order by team_id, completed_at
        for no key update of attempt
    loop
        perform add_points('teams', due.team_id, due.team_points, due.completed_at, due.banned);
        update team_attempts set is_published = true where (team_id, puzzle_id) = (due.team_id, due.puzzle_id);
    end loop;
end $$;

CREATE FUNCTION public.record_level_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
    if old.audience <> new.audience or old.audience is not null and new.audience is null then
        raise check_violation using message = 'the first approval fixes the audience';
    end if;
    if new.review_status = 'approved' then
        new.audience := coalesce(new.audience, 'solo');
        -- Places are committed in order, so a player who pages through them misses none.
        perform pg_advisory_xact_lock(hashtext('kare.sort_order'));
        new.sort_order := coalesce(old.sort_order, nextval('level_sort_order'));
    end if;
    if tg_op = 'UPDATE' and (new.review_status, new.review_notes, new.clues_json)
        is distinct from (old.review_status, old.review_notes, old.clues_json) then
        new.version := old.version + 1;
        insert into level_history (level_id, version, changed_by, review_status, review_notes, earlier_clues)
        values (new.id, new.version, caller_id(), new.review_status, new.review_notes,
                nullif(old.clues_json, new.clues_json));
    end if;
    return new;
end $$;

CREATE FUNCTION public.revise_word_list() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
    update word_list_revision set revision = gen_random_uuid();
    return null;
end $$;

CREATE TABLE public.team_members (
    team_id uuid NOT NULL,
    user_id uuid NOT NULL,
    role text DEFAULT 'member'::text NOT NULL,
    play_role text,
    joined_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT team_members_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'member'::text])))
);

CREATE FUNCTION public.team_players(team uuid, puzzle public.puzzles) RETURNS SETOF public.team_members
    LANGUAGE plpgsql STABLE SECURITY DEFINER ROWS 4
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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

CREATE TABLE public.tournaments (
    id uuid NOT NULL,
    name text NOT NULL,
    team_size integer NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    freeze_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT tournaments_check CHECK ((ends_at > starts_at)),
    CONSTRAINT tournaments_check1 CHECK (((freeze_at >= starts_at) AND (freeze_at <= ends_at))),
    CONSTRAINT tournaments_team_size_check CHECK (((team_size >= 1) AND (team_size <= 50)))
);

CREATE FUNCTION public.size_at_start(team uuid, puzzle_id uuid) RETURNS integer
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    RETURN (SELECT COALESCE(((SELECT tournaments.team_size FROM public.tournaments WHERE ((tournaments.id = puzzles.tournament_id) AND (tournaments.ends_at > now()))))::bigint, (SELECT count(*) AS count FROM public.team_players(size_at_start.team, puzzles.*) team_players(team_id, user_id, role, play_role, joined_at))) AS "coalesce" FROM public.puzzles WHERE (puzzles.id = size_at_start.puzzle_id));

CREATE TABLE public.teams (
    id uuid NOT NULL,
    name text NOT NULL,
    join_code text NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION public.team_exists(team uuid) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    RETURN (EXISTS (SELECT FROM public.teams WHERE (teams.id = team_exists.team)));

CREATE FUNCTION public.tournament_standings(tournament uuid) RETURNS TABLE(holder_id uuid, points bigint, deficit bigint, reached_at timestamp with time zone)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
    select entry.team_id, coalesce(sum(team_points), 0), -coalesce(sum(team_points), 0),
           coalesce(max(completed_at) filter (where team_points > 0), entered_at)
    from tournaments
    join tournament_entries entry on entry.tournament_id = tournaments.id
    join teams on teams.id = entry.team_id and not banned
    left join (team_attempts attempt join puzzles on puzzles.id = puzzle_id)
        on attempt.team_id = entry.team_id and puzzles.tournament_id = tournaments.id
        and completed_at >= starts_at
        and completed_at < case when now() < ends_at then coalesce(freeze_at, ends_at) else ends_at end
    where tournaments.id = tournament
    group by entry.team_id, entered_at
$$;

CREATE FUNCTION public.weekly_board(board text, moment timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE
    RETURN (board || to_char(date_trunc('week'::text, (moment AT TIME ZONE 'Europe/Istanbul'::text)), ' YYYY-MM-DD'::text));

CREATE TABLE public.awards (
    user_id uuid NOT NULL,
    puzzle_id uuid,
    level_id uuid,
    team_id uuid,
    points integer NOT NULL,
    awarded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT awards_check CHECK (((puzzle_id IS NULL) <> (level_id IS NULL))),
    CONSTRAINT awards_points_check CHECK ((points >= 0))
);

CREATE TABLE public.daily_levels (
    day date NOT NULL,
    level_id uuid NOT NULL,
    scheduled_by uuid,
    replaced uuid[] DEFAULT '{}'::uuid[] NOT NULL
);

CREATE TABLE public.difficulty_profiles (
    name public.difficulty NOT NULL,
    ratios jsonb NOT NULL,
    grid_min integer NOT NULL,
    grid_max integer NOT NULL,
    min_words integer NOT NULL,
    max_words integer NOT NULL,
    max_word_density double precision DEFAULT 0.42 NOT NULL,
    min_checked double precision DEFAULT 0.8 NOT NULL,
    min_letters double precision DEFAULT 0.7 NOT NULL,
    cooldown_days integer DEFAULT 30 NOT NULL,
    rest_levels integer DEFAULT 100 NOT NULL,
    rest_levels_three_letters integer DEFAULT 40 NOT NULL,
    rest_levels_two_letters integer DEFAULT 15 NOT NULL,
    quality_threshold integer DEFAULT 50 NOT NULL,
    max_pending integer,
    CONSTRAINT difficulty_profiles_check CHECK (((grid_max >= grid_min) AND (grid_max <= 15))),
    CONSTRAINT difficulty_profiles_check1 CHECK ((max_words >= min_words)),
    CONSTRAINT difficulty_profiles_cooldown_days_check CHECK ((cooldown_days >= 0)),
    CONSTRAINT difficulty_profiles_grid_min_check CHECK (((grid_min >= 8) AND (grid_min <= 15))),
    CONSTRAINT difficulty_profiles_max_pending_check CHECK ((max_pending > 0)),
    CONSTRAINT difficulty_profiles_max_word_density_check CHECK (((max_word_density >= (0)::double precision) AND (max_word_density <= (1)::double precision))),
    CONSTRAINT difficulty_profiles_min_checked_check CHECK (((min_checked >= (0)::double precision) AND (min_checked <= (1)::double precision))),
    CONSTRAINT difficulty_profiles_min_letters_check CHECK (((min_letters >= (0)::double precision) AND (min_letters <= (1)::double precision))),
    CONSTRAINT difficulty_profiles_min_words_check CHECK ((min_words >= 2)),
    CONSTRAINT difficulty_profiles_quality_threshold_check CHECK (((quality_threshold >= 0) AND (quality_threshold <= 100))),
    CONSTRAINT difficulty_profiles_ratios_check CHECK (((((((ratios ->> 'easy'::text))::integer + ((ratios ->> 'medium'::text))::integer) + ((ratios ->> 'hard'::text))::integer) + ((ratios ->> 'expert'::text))::integer) = 100)),
    CONSTRAINT difficulty_profiles_rest_levels_check CHECK ((rest_levels >= 0)),
    CONSTRAINT difficulty_profiles_rest_levels_three_letters_check CHECK ((rest_levels_three_letters >= 0)),
    CONSTRAINT difficulty_profiles_rest_levels_two_letters_check CHECK ((rest_levels_two_letters >= 0))
);

CREATE TABLE public.forgotten_finishes (
    user_id uuid NOT NULL,
    puzzle_id uuid NOT NULL
);

CREATE TABLE public.generation_jobs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    language public.language_code DEFAULT 'tr'::text NOT NULL,
    target_difficulty public.difficulty NOT NULL,
    status text DEFAULT 'queued'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    automatic boolean DEFAULT false NOT NULL,
    tick_minute timestamp with time zone,
    lease_until timestamp with time zone,
    level_id uuid,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT generation_jobs_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text])))
);

CREATE TABLE public.level_history (
    level_id uuid NOT NULL,
    version integer NOT NULL,
    changed_by uuid,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    review_status text NOT NULL,
    review_notes text,
    earlier_clues jsonb
);

CREATE TABLE public.level_progress (
    user_id uuid NOT NULL,
    level_id uuid NOT NULL,
    state_json jsonb DEFAULT '{}'::jsonb NOT NULL,
    time_spent integer DEFAULT 0 NOT NULL,
    mistakes integer DEFAULT 0 NOT NULL,
    revealed_cells text[] DEFAULT '{}'::text[] NOT NULL,
    last_wrong_grid jsonb,
    completed_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT level_progress_mistakes_check CHECK ((mistakes >= 0)),
    CONSTRAINT level_progress_time_spent_check CHECK ((time_spent >= 0))
);

CREATE SEQUENCE public.level_sort_order
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

CREATE TABLE public.level_words (
    level_id uuid NOT NULL,
    word_id uuid NOT NULL,
    number integer NOT NULL,
    direction text NOT NULL,
    start_x integer NOT NULL,
    start_y integer NOT NULL,
    length integer NOT NULL,
    answer text NOT NULL,
    difficulty public.difficulty,
    definition text,
    was_cooling boolean DEFAULT false NOT NULL,
    CONSTRAINT level_words_check CHECK ((length = char_length(answer))),
    CONSTRAINT level_words_direction_check CHECK ((direction = ANY (ARRAY['across'::text, 'down'::text])))
);

CREATE TABLE public.levels (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    language public.language_code DEFAULT 'tr'::text NOT NULL,
    target_difficulty public.difficulty NOT NULL,
    computed_difficulty_score integer NOT NULL,
    grid_size integer NOT NULL,
    word_count integer NOT NULL,
    words_breakdown jsonb NOT NULL,
    reused_words integer DEFAULT 0 NOT NULL,
    quality_score integer NOT NULL,
    quality_parts jsonb DEFAULT '{}'::jsonb NOT NULL,
    grid_json jsonb NOT NULL,
    clues_json jsonb NOT NULL,
    credits text[] DEFAULT '{}'::text[] NOT NULL,
    solution_hash text NOT NULL,
    seed text DEFAULT '0'::text NOT NULL,
    generator_version text DEFAULT ''::text NOT NULL,
    auto_generated boolean DEFAULT true NOT NULL,
    tick_number bigint,
    tick_minute timestamp with time zone,
    repaired_from uuid,
    review_status text DEFAULT 'pending'::text NOT NULL,
    review_notes text,
    reviewed_by uuid,
    reviewed_at timestamp with time zone,
    audience text,
    sort_order bigint,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT approval_has_a_place CHECK (((review_status <> 'approved'::text) OR (ROW(audience, sort_order) IS NOT NULL))),
    CONSTRAINT clues_hold_no_answers CHECK ((NOT jsonb_path_exists(clues_json, '$.**."answer"'::jsonpath))),
    CONSTRAINT levels_audience_check CHECK ((audience = ANY (ARRAY['solo'::text, 'team'::text]))),
    CONSTRAINT levels_computed_difficulty_score_check CHECK (((computed_difficulty_score >= 0) AND (computed_difficulty_score <= 100))),
    CONSTRAINT levels_grid_size_check CHECK (((grid_size >= 8) AND (grid_size <= 15))),
    CONSTRAINT levels_quality_score_check CHECK (((quality_score >= 0) AND (quality_score <= 100))),
    CONSTRAINT levels_review_status_check CHECK ((review_status = ANY (ARRAY['pending'::text, 'approved'::text, 'rejected'::text]))),
    CONSTRAINT levels_word_count_check CHECK ((word_count > 0)),
    CONSTRAINT rejection_has_notes CHECK (((review_status <> 'rejected'::text) OR (COALESCE(review_notes, ''::text) ~ '\S'::text)))
);

CREATE TABLE public.loaded_seeds (
    name text NOT NULL,
    loaded_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.part_assignments (
    team_id uuid NOT NULL,
    puzzle_id uuid NOT NULL,
    part_id uuid NOT NULL,
    user_id uuid,
    solved_at timestamp with time zone
);

CREATE TABLE public.part_secrets (
    part_id uuid NOT NULL,
    answers jsonb NOT NULL,
    hints text[] DEFAULT '{}'::text[] NOT NULL
);

CREATE TABLE public.puzzle_parts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    puzzle_id uuid NOT NULL,
    "position" integer NOT NULL,
    title text NOT NULL,
    content text NOT NULL,
    points_value integer NOT NULL,
    required_role text,
    entries text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT puzzle_parts_points_value_check CHECK ((points_value >= 0))
);

CREATE TABLE public.puzzle_prerequisites (
    puzzle_id uuid NOT NULL,
    required_id uuid NOT NULL,
    CONSTRAINT puzzle_prerequisites_check CHECK ((required_id <> puzzle_id))
);

CREATE TABLE public.schema_history (
    version integer NOT NULL,
    name character varying(255),
    applied_on character varying(255),
    checksum character varying(255)
);

CREATE TABLE public.simulation_batches (
    id uuid NOT NULL,
    event_name text NOT NULL,
    snapshot text NOT NULL,
    warnings jsonb NOT NULL,
    seed text NOT NULL,
    runs bigint NOT NULL,
    runs_a_chunk bigint NOT NULL,
    next_run bigint DEFAULT 0 NOT NULL,
    completed_runs bigint DEFAULT 0 NOT NULL,
    status text DEFAULT 'queued'::text NOT NULL,
    sums jsonb,
    report text,
    error text,
    created_by uuid,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT simulation_batches_check CHECK ((completed_runs <= runs)),
    CONSTRAINT simulation_batches_check1 CHECK (((report IS NOT NULL) = (status = 'succeeded'::text))),
    CONSTRAINT simulation_batches_runs_a_chunk_check CHECK ((runs_a_chunk > 0)),
    CONSTRAINT simulation_batches_runs_check CHECK (((runs >= 1) AND (runs <= 10000000))),
    CONSTRAINT simulation_batches_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text])))
);

CREATE TABLE public.simulation_chunks (
    batch_id uuid NOT NULL,
    first_run bigint NOT NULL,
    runs bigint NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    lease_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    sends integer DEFAULT 0 NOT NULL
);

CREATE TABLE public.standings (
    board text NOT NULL COLLATE pg_catalog."C",
    holder_id uuid NOT NULL,
    points bigint NOT NULL,
    deficit bigint GENERATED ALWAYS AS ((- points)) STORED NOT NULL,
    reached_at timestamp with time zone NOT NULL,
    is_hidden boolean DEFAULT false NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_insert_scale_factor='0.01');

CREATE TABLE public.submissions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    puzzle_id uuid NOT NULL,
    part_id uuid NOT NULL,
    team_id uuid,
    user_id uuid,
    entry text DEFAULT ''::text NOT NULL,
    answer text NOT NULL,
    folded text NOT NULL,
    is_correct boolean NOT NULL,
    submitted_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE public.team_attempts (
    team_id uuid NOT NULL,
    puzzle_id uuid NOT NULL,
    starting_size integer NOT NULL,
    started_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    completed_at timestamp with time zone,
    team_points integer,
    had_repeat_solver boolean DEFAULT false NOT NULL,
    is_published boolean DEFAULT false NOT NULL,
    CONSTRAINT team_attempts_check CHECK (((team_points IS NULL) OR (completed_at IS NOT NULL)))
);

CREATE TABLE public.tournament_entries (
    tournament_id uuid NOT NULL,
    team_id uuid NOT NULL,
    entered_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE public.tournament_rosters (
    tournament_id uuid NOT NULL,
    user_id uuid NOT NULL,
    team_id uuid NOT NULL
);

CREATE TABLE public.users (
    id uuid NOT NULL,
    name text NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE public.word_list_revision (
    is_only_row boolean DEFAULT true NOT NULL,
    revision uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT word_list_revision_is_only_row_check CHECK (is_only_row)
);

CREATE TABLE public.word_usage (
    word_id uuid NOT NULL,
    used_count integer DEFAULT 0 NOT NULL,
    last_used_at timestamp with time zone,
    last_tick_number bigint,
    cooldown_until timestamp with time zone,
    locked boolean DEFAULT false NOT NULL,
    CONSTRAINT word_usage_used_count_check CHECK ((used_count >= 0))
);

CREATE TABLE public.words (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    language public.language_code DEFAULT 'tr'::text NOT NULL,
    word text NOT NULL COLLATE pg_catalog."C",
    length integer NOT NULL,
    difficulty public.difficulty NOT NULL,
    difficulty_is_guessed boolean DEFAULT false NOT NULL,
    freq_score double precision,
    tags jsonb DEFAULT '[]'::jsonb NOT NULL,
    definition text,
    clue_source text,
    clue_sought_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT spelled_for_the_grid CHECK ((((language)::text <> 'tr'::text) OR (word ~ '^[ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ]+$'::text))),
    CONSTRAINT words_check CHECK ((((length >= 2) AND (length <= 20)) AND (length = char_length(word)))),
    CONSTRAINT words_clue_source_check CHECK ((clue_source = ANY (ARRAY['definition'::text, 'wiktionary'::text, 'llm'::text, 'manual'::text]))),
    CONSTRAINT words_freq_score_check CHECK (((freq_score >= (0)::double precision) AND (freq_score <= (1)::double precision))),
    CONSTRAINT words_tags_check CHECK ((jsonb_typeof(tags) = 'array'::text))
);

COPY public.awards (user_id, puzzle_id, level_id, team_id, points, awarded_at) FROM stdin;
0063d3fe-d51f-415e-b02f-6652a737a47b	\N	e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	\N	106	2024-01-14 11:20:41.456738+00
cc5d891a-bb1c-4cb4-8900-80d3be359f5c	\N	e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	\N	106	2024-01-14 11:20:41.487313+00
0063d3fe-d51f-415e-b02f-6652a737a47b	076fd233-b919-455b-8b6e-97a72f3614ec	\N	8b55f84b-980a-49d3-b8be-a7bf67621866	130	2024-01-14 11:20:41.933447+00
9771a34f-0ef2-44bf-bc47-df8c4026dc07	076fd233-b919-455b-8b6e-97a72f3614ec	\N	8b55f84b-980a-49d3-b8be-a7bf67621866	130	2024-01-14 11:20:41.933544+00
05d38aa4-8a8d-490e-91b8-8a1fd7ed4355	076fd233-b919-455b-8b6e-97a72f3614ec	\N	bda0d38e-7741-4d08-b9a6-e13907d7eaca	130	2024-01-14 11:20:42.171101+00
0063d3fe-d51f-415e-b02f-6652a737a47b	7c570ffb-2a55-493a-8b3a-def81d139a88	\N	8b55f84b-980a-49d3-b8be-a7bf67621866	130	2024-01-14 11:20:42.286144+00
9771a34f-0ef2-44bf-bc47-df8c4026dc07	7c570ffb-2a55-493a-8b3a-def81d139a88	\N	8b55f84b-980a-49d3-b8be-a7bf67621866	130	2024-01-14 11:20:42.286181+00
0063d3fe-d51f-415e-b02f-6652a737a47b	15513223-41fd-4ced-a93a-48ef589ed36f	\N	8b55f84b-980a-49d3-b8be-a7bf67621866	130	2024-01-14 11:20:42.417826+00
9771a34f-0ef2-44bf-bc47-df8c4026dc07	15513223-41fd-4ced-a93a-48ef589ed36f	\N	8b55f84b-980a-49d3-b8be-a7bf67621866	130	2024-01-14 11:20:42.417869+00
\.

COPY public.daily_levels (day, level_id, scheduled_by, replaced) FROM stdin;
2024-01-14	e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	\N	{}
2998-06-01	734a3cbd-a097-48b9-be4f-55d7af8c3bcb	5712ee8b-d58a-4396-aeea-83410c3e6433	{}
\.

COPY public.difficulty_profiles (name, ratios, grid_min, grid_max, min_words, max_words, max_word_density, min_checked, min_letters, cooldown_days, rest_levels, rest_levels_three_letters, rest_levels_two_letters, quality_threshold, max_pending) FROM stdin;
easy	{"easy": 70, "hard": 5, "expert": 0, "medium": 25}	8	10	16	42	0.42	0.8	0.7	30	100	40	15	50	\N
medium	{"easy": 40, "hard": 15, "expert": 0, "medium": 45}	9	12	20	60	0.42	0.8	0.7	30	100	40	15	50	\N
expert	{"easy": 3, "hard": 45, "expert": 27, "medium": 25}	11	15	28	94	0.42	0.8	0.7	30	100	40	15	50	\N
hard	{"easy": 15, "hard": 30, "expert": 10, "medium": 45}	10	14	24	82	0.42	0.8	0.7	30	100	40	15	50	77
\.

COPY public.forgotten_finishes (user_id, puzzle_id) FROM stdin;
cf469893-628f-4af2-90c8-06f9dbb82e04	076fd233-b919-455b-8b6e-97a72f3614ec
\.

COPY public.generation_jobs (id, language, target_difficulty, status, attempts, last_error, automatic, tick_minute, lease_until, level_id, created_at, updated_at) FROM stdin;
2103674b-f364-4e55-80b4-3fa81b3e8063	tr	easy	succeeded	1	\N	f	\N	\N	e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	2024-01-14 11:20:39.861918+00	2024-01-14 11:20:39.864439+00
a7a7b869-b71e-4362-9ce1-4b7df6b028c8	tr	easy	succeeded	1	\N	f	\N	\N	734a3cbd-a097-48b9-be4f-55d7af8c3bcb	2024-01-14 11:20:40.153401+00	2024-01-14 11:20:40.156226+00
70404bfa-2ef3-4bc7-966a-2ea9c11cc3c0	tr	easy	succeeded	1	\N	f	\N	\N	e52f7c31-66e8-4319-b6a4-e8506780946a	2024-01-14 11:20:40.435985+00	2024-01-14 11:20:40.438081+00
ad3c5167-8b46-4d5c-a582-c61e10bdb37f	tr	easy	succeeded	1	\N	f	\N	\N	c4d3f96d-b36f-4894-8914-ca92fdef2c3f	2024-01-14 11:20:40.704872+00	2024-01-14 11:20:40.706975+00
f989ee34-8eea-457d-941f-8e2b6f385534	tr	easy	succeeded	1	\N	f	\N	\N	31d5abe2-b16a-4813-8dd7-2d279eac9dd0	2024-01-14 11:20:40.978504+00	2024-01-14 11:20:40.980274+00
4e0cdd86-df79-4701-b06c-890924805566	tr	easy	queued	0	\N	f	\N	\N	\N	2024-01-14 11:20:42.499673+00	2024-01-14 11:20:42.49903+00
\.

COPY public.level_history (level_id, version, changed_by, changed_at, review_status, review_notes, earlier_clues) FROM stdin;
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	2	b92a4044-179d-49c0-8f2e-bc47b8e48076	2024-01-14 11:20:41.264572+00	pending	\N	{"down": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Denizden uzak yerlerin iklimi", "answer_length": 7}, {"start": {"col": 2, "row": 0}, "number": 2, "question": "Yılın son ayı", "answer_length": 6}, {"start": {"col": 3, "row": 0}, "number": 3, "question": "Petekteki tatlı", "answer_length": 3}, {"start": {"col": 4, "row": 0}, "number": 4, "question": "Biriyle dalga geçme", "answer_length": 4}, {"start": {"col": 5, "row": 0}, "number": 5, "question": "Ev işinde çalışkan, becerikli", "answer_length": 7}, {"start": {"col": 6, "row": 0}, "number": 6, "question": "Bıkınca ya da korkunca söylenir", "answer_length": 4}, {"start": {"col": 7, "row": 0}, "number": 7, "question": "Sosyal medyada hesabı izleyen", "answer_length": 7}, {"start": {"col": 0, "row": 1}, "number": 8, "question": "Yaradan kırmızı sıvı akmak", "answer_length": 7}, {"start": {"col": 3, "row": 4}, "number": 13, "question": "Çorba çanağı", "answer_length": 4}, {"start": {"col": 4, "row": 5}, "number": 15, "question": "Asker adımının sesi", "answer_length": 3}], "across": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Küçük suç, kusur", "answer_length": 7}, {"start": {"col": 0, "row": 1}, "number": 8, "question": "Müsvedde", "answer_length": 8}, {"start": {"col": 0, "row": 2}, "number": 9, "question": "Kapıyı azıcık açmak", "answer_length": 8}, {"start": {"col": 0, "row": 3}, "number": 10, "question": "Atın ayağına çakılan demir", "answer_length": 3}, {"start": {"col": 4, "row": 3}, "number": 11, "question": "Demek ki, kısacası", "answer_length": 4}, {"start": {"col": 0, "row": 4}, "number": 12, "question": "Somurtkan", "answer_length": 4}, {"start": {"col": 0, "row": 5}, "number": 14, "question": "İplik sarılan silindir", "answer_length": 6}, {"start": {"col": 0, "row": 6}, "number": 16, "question": "Bayrağımızın rengi", "answer_length": 2}, {"start": {"col": 3, "row": 6}, "number": 17, "question": "Yüzeysel", "answer_length": 5}, {"start": {"col": 2, "row": 7}, "number": 18, "question": "Mezuniyette havaya atılır", "answer_length": 3}]}
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	3	ec4e5503-3d11-4bba-acc4-e25063cb694a	2024-01-14 11:20:41.288182+00	approved	\N	\N
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	4	c5c965cd-bd5f-417e-aa49-f4cd80bfbdab	2024-01-14 11:20:41.314606+00	approved	\N	{"down": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Denizden uzak yerlerin iklimi", "answer_length": 7}, {"start": {"col": 2, "row": 0}, "number": 2, "question": "Yılın son ayı", "answer_length": 6}, {"start": {"col": 3, "row": 0}, "number": 3, "question": "Petekteki tatlı", "answer_length": 3}, {"start": {"col": 4, "row": 0}, "number": 4, "question": "Biriyle dalga geçme", "answer_length": 4}, {"start": {"col": 5, "row": 0}, "number": 5, "question": "Ev işinde çalışkan, becerikli", "answer_length": 7}, {"start": {"col": 6, "row": 0}, "number": 6, "question": "Bıkınca ya da korkunca söylenir", "answer_length": 4}, {"start": {"col": 7, "row": 0}, "number": 7, "question": "Sosyal medyada hesabı izleyen", "answer_length": 7}, {"start": {"col": 0, "row": 1}, "number": 8, "question": "Yaradan kırmızı sıvı akmak", "answer_length": 7}, {"start": {"col": 3, "row": 4}, "number": 13, "question": "Çorba çanağı", "answer_length": 4}, {"start": {"col": 4, "row": 5}, "number": 15, "question": "Asker adımının sesi", "answer_length": 3}], "across": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Küçük suç, kusur (2)", "answer_length": 7}, {"start": {"col": 0, "row": 1}, "number": 8, "question": "Müsvedde", "answer_length": 8}, {"start": {"col": 0, "row": 2}, "number": 9, "question": "Kapıyı azıcık açmak", "answer_length": 8}, {"start": {"col": 0, "row": 3}, "number": 10, "question": "Atın ayağına çakılan demir", "answer_length": 3}, {"start": {"col": 4, "row": 3}, "number": 11, "question": "Demek ki, kısacası", "answer_length": 4}, {"start": {"col": 0, "row": 4}, "number": 12, "question": "Somurtkan", "answer_length": 4}, {"start": {"col": 0, "row": 5}, "number": 14, "question": "İplik sarılan silindir", "answer_length": 6}, {"start": {"col": 0, "row": 6}, "number": 16, "question": "Bayrağımızın rengi", "answer_length": 2}, {"start": {"col": 3, "row": 6}, "number": 17, "question": "Yüzeysel", "answer_length": 5}, {"start": {"col": 2, "row": 7}, "number": 18, "question": "Mezuniyette havaya atılır", "answer_length": 3}]}
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	2	ed12a7d9-40ed-49a6-9c43-87a192779568	2024-01-14 11:20:41.329194+00	approved	\N	\N
e52f7c31-66e8-4319-b6a4-e8506780946a	2	03bf6ddf-898c-4a3b-8e78-1c62e0fdb4eb	2024-01-14 11:20:41.344127+00	approved	\N	\N
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	2	250aa523-181d-4a35-a81a-cbd0412a884d	2024-01-14 11:20:41.359771+00	rejected	Bir sözcük değişmeli.	\N
\.

COPY public.level_progress (user_id, level_id, state_json, time_spent, mistakes, revealed_cells, last_wrong_grid, completed_at, created_at) FROM stdin;
0063d3fe-d51f-415e-b02f-6652a737a47b	e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	{"owner": "0063d3fe-d51f-415e-b02f-6652a737a47b"}	0	0	{"0,1"}	\N	2024-01-14 11:20:41.451704+00	2024-01-14 11:20:41.440085+00
cc5d891a-bb1c-4cb4-8900-80d3be359f5c	e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	{"owner": "cc5d891a-bb1c-4cb4-8900-80d3be359f5c"}	0	0	{"0,1"}	\N	2024-01-14 11:20:41.483164+00	2024-01-14 11:20:41.47268+00
9771a34f-0ef2-44bf-bc47-df8c4026dc07	e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	{"cells": ["Ç", null]}	95	1	{"0,1","0,2"}	{"1A": "JJJJJJJ", "1D": "JJJJJJJ", "2D": "JJJJJJ", "3D": "JJJ", "4D": "JJJJ", "5D": "JJJJJJJ", "6D": "JJJJ", "7D": "JJJJJJJ", "8A": "JJJJJJJJ", "8D": "JJJJJJJ", "9A": "JJJJJJJJ", "10A": "JJJ", "11A": "JJJJ", "12A": "JJJJ", "13D": "JJJJ", "14A": "JJJJJJ", "15D": "JJJ", "16A": "JJ", "17A": "JJJJJ", "18A": "JJJ"}	\N	2024-01-14 11:20:41.500171+00
\.

COPY public.level_words (level_id, word_id, number, direction, start_x, start_y, length, answer, difficulty, definition, was_cooling) FROM stdin;
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	f1f2e72e-c8a4-4454-88e6-94e03fa8c547	1	down	1	0	7	KARASAL	medium	Denizden uzak yerlerin iklimi	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	6c829efa-e8ca-4bba-98c8-89b9609274b0	2	down	2	0	6	ARALIK	easy	Yılın son ayı	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	ecbb283a-5322-4dbc-acd8-5c218209940b	3	down	3	0	3	BAL	easy	Petekteki tatlı	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	35875d07-49d3-4365-a51a-4b77bacfaaf8	4	down	4	0	4	ALAY	easy	Biriyle dalga geçme	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	f83c7f38-fd8a-4d98-bab4-c3a0438ceff3	5	down	5	0	7	HAMARAT	medium	Ev işinde çalışkan, becerikli	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	2474b1fa-3c79-4546-a959-dfac69726e33	6	down	6	0	4	AMAN	easy	Bıkınca ya da korkunca söylenir	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	11e10416-2a7b-4876-9838-664a15930be2	7	down	7	0	7	TAKİPÇİ	easy	Sosyal medyada hesabı izleyen	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	966de380-cb23-4d9a-9e8c-77b238a61ec3	8	down	0	1	7	KANAMAK	easy	Yaradan kırmızı sıvı akmak	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	73cfae62-443c-4e24-9ac7-d15adb79d748	13	down	3	4	4	KASE	easy	Çorba çanağı	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	ee2d51cd-afae-4315-8e2e-8cede7853529	15	down	4	5	3	RAP	easy	Asker adımının sesi	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	c172f89a-88d2-4c57-80dc-ec7caf7628cd	8	across	0	1	8	KARALAMA	medium	Müsvedde	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	aa5f50f2-de1c-4b0c-a368-3bbd62dde8b6	9	across	0	2	8	ARALAMAK	medium	Kapıyı azıcık açmak	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	5dcc4e99-20a4-4011-8c14-ae7396d8c56f	10	across	0	3	3	NAL	easy	Atın ayağına çakılan demir	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	f4cbdf82-8dab-477e-818b-baa671d9bb1b	11	across	4	3	4	YANİ	easy	Demek ki, kısacası	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	df7c7329-320e-4b28-9d69-5aa017c77b07	12	across	0	4	4	ASIK	medium	Somurtkan	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	d1870d6f-13e1-4bdd-8bff-3e50b0cf9598	14	across	0	5	6	MAKARA	easy	İplik sarılan silindir	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	ab1ec145-7646-4294-9d0a-41182b19820b	16	across	0	6	2	AL	easy	Bayrağımızın rengi	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	10dad439-c702-428a-a936-e1df7e0a9866	17	across	3	6	5	SATHİ	hard	Yüzeysel	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	7da52c03-8beb-417a-b2cf-d5e57184962b	18	across	2	7	3	KEP	easy	Mezuniyette havaya atılır	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	e5d09bb8-97af-494b-aa43-d9acdad0ec9e	1	down	1	0	8	KARAVANA	medium	Asker yemeği	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	513d3ebf-a89f-498f-a839-41c92e4c8c1c	2	down	2	0	8	ALAKADAR	hard	İlgili, ilişkili	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	1be5e525-d64d-4293-90ec-5a040a9c9408	3	down	3	0	7	SEMAZEN	medium	Dönen Mevlevi dervişi	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	4d59f798-0842-41df-b2e6-ebd3d2e62188	4	down	4	0	4	KRAL	easy	Taç giyen hükümdar	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	8c249eec-925b-473e-8c77-71eee7d9bb52	5	down	6	0	5	ANLIK	medium	Göz açıp kapayana dek süren	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	1b35f9e1-44fe-4cc6-a2c6-c388d3341e45	6	down	0	1	7	BASAMAK	easy	Merdivenin her adımı	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	63b4b6ad-9ffc-46e3-b919-230e3c8c2a03	11	down	7	4	4	İKNA	easy	İnandırma, razı etme	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	6404b5d3-2c26-436d-a1d9-759e34da04e6	13	down	4	5	3	NAZ	easy	İstemez görünüp yalvartma	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	b8763de6-1f2b-4708-91cc-f82710d43b75	14	down	5	5	3	İSE	easy	Koşul bildiren söz	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	54060ce4-98d2-4518-b16d-ea79a21c757d	1	across	1	0	4	KASK	easy	Motosikletçinin koruyucu başlığı	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	c4a29443-2e58-4f28-8e50-278707a4fd88	5	across	6	0	2	AZ	easy	Çok karşıtı	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	b2f8fcea-12ec-4203-8315-b80aeef406a6	6	across	0	1	7	BALERİN	easy	Parmak ucunda dans eden kadın	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	78e91ba2-39f3-450f-9052-e9b8fc39762a	7	across	0	2	5	ARAMA	easy	Telefonla yapılan çağrı	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	f625cf9c-a958-46eb-93bf-09509cb4341b	8	across	0	3	7	SAKALLI	easy	Çenesi tıraşsız	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	c44a5e8b-4fef-443f-8b9f-85ca0ddcac67	9	across	0	4	4	AVAZ	medium	Yüksek ses, nara	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	612323fd-55ff-45f6-8998-5dce81f07963	10	across	6	4	2	Kİ	easy	Ayrı yazılan bir bağlaç	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	13cc950f-d95f-4a47-8b84-f4ab0e3787ab	12	across	0	5	6	MADENİ	medium	Metalden yapılmış	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	a9384f9f-5c38-44f8-b78a-b00d0985eff4	15	across	0	6	6	ANANAS	easy	Tepesi yapraklı tropik meyve	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	115d53b0-75a6-4922-951a-e987e1fdb96b	16	across	0	7	3	KAR	easy	Lapa lapa yağar	f
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	cc8f3653-9ade-4ade-b00a-e493e3fcb0c6	17	across	4	7	4	ZEKA	easy	Anlama ve kavrama gücü	f
e52f7c31-66e8-4319-b6a4-e8506780946a	6c52ee0a-b3f3-4ef9-b0a6-031ca7d0c90a	1	down	1	0	8	KARAMELA	medium	Yanık şekerden yapılan şekerleme	f
e52f7c31-66e8-4319-b6a4-e8506780946a	10a6d42c-ed27-4222-b876-485f7609dd5b	2	down	2	0	8	ALABALIK	easy	Soğuk derelerin benekli yüzücüsü	f
e52f7c31-66e8-4319-b6a4-e8506780946a	429fe2c9-51d3-46ef-a127-b224f2d2b45c	3	down	3	0	4	ÇABA	easy	Gayret	f
e52f7c31-66e8-4319-b6a4-e8506780946a	9fbfe827-3907-4e04-921c-10b8050306bf	4	down	5	0	7	MASMAVİ	easy	Bulutsuz gök renginde	f
e52f7c31-66e8-4319-b6a4-e8506780946a	0c6cc035-af67-4368-b984-b6f8b4c8d712	5	down	0	1	7	SAKATAT	medium	Ciğer, işkembe gibi etler	f
e52f7c31-66e8-4319-b6a4-e8506780946a	fe9a5d5f-c514-4f77-9964-6d1a301122c0	6	down	4	1	4	TERS	easy	Düzün karşıtı	f
e52f7c31-66e8-4319-b6a4-e8506780946a	3734a8b9-3848-42d7-9eb0-19f34aae29c0	8	down	6	2	6	KANAMA	easy	Yaraya bez bastırılarak durdurulur	f
e52f7c31-66e8-4319-b6a4-e8506780946a	d2b11adb-04d9-4b3e-acdd-9eb6551b7314	10	down	7	3	4	KINA	easy	Düğünden önce gelinin eline yakılır	f
e52f7c31-66e8-4319-b6a4-e8506780946a	28454497-4230-4a0c-8666-78709f051c04	14	down	3	5	3	ANI	easy	Hatıra	f
e52f7c31-66e8-4319-b6a4-e8506780946a	5cf90e60-1bf9-4cab-8633-81b7ced12da6	1	across	1	0	3	KAÇ	easy	Sayı soran söz	f
e52f7c31-66e8-4319-b6a4-e8506780946a	6725e0c1-f614-4271-adcb-82a009f152b3	5	across	0	1	6	SALATA	easy	Marul, domates ve limonla yapılır	f
e52f7c31-66e8-4319-b6a4-e8506780946a	c6d6f606-5d0f-49dd-b179-5c90b28453c6	7	across	0	2	7	ARABESK	medium	Kederli, Doğu ezgili müzik türü	f
e52f7c31-66e8-4319-b6a4-e8506780946a	ca1f709a-e594-4f2a-9971-345928f91f89	9	across	0	3	8	KABARMAK	easy	Mayalı hamur gibi şişmek	f
e52f7c31-66e8-4319-b6a4-e8506780946a	aa87cc98-37b5-45bf-b167-d86ea61978c7	11	across	0	4	3	AMA	easy	Fakat	f
e52f7c31-66e8-4319-b6a4-e8506780946a	09a2c7af-8884-46b1-b3f1-ba00f560bdce	12	across	4	4	4	SANI	medium	Zan	f
e52f7c31-66e8-4319-b6a4-e8506780946a	4bf7b302-06ba-4b94-84bb-9a46cf361dac	13	across	0	5	4	TELA	hard	Yakayı dik tutan ara kumaş	f
e52f7c31-66e8-4319-b6a4-e8506780946a	975252d7-45cf-4d87-b7fd-b0f8889edcd4	15	across	5	5	3	VAN	easy	En büyük gölümüz	f
e52f7c31-66e8-4319-b6a4-e8506780946a	9e06d377-3dfa-4db6-9050-ce83112833a7	16	across	0	6	4	ALIN	easy	Kaşlarla saçlar arası	f
e52f7c31-66e8-4319-b6a4-e8506780946a	678c7baf-b00e-4af2-8126-54ef22061532	17	across	5	6	3	İMA	medium	Üstü kapalı anlatma	f
e52f7c31-66e8-4319-b6a4-e8506780946a	fc25e661-4636-4005-9f9f-269b0fb09015	18	across	0	7	5	TAKIM	easy	Ekip	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	ffec81da-2c1e-45c4-8497-68cb08ccd26a	1	down	0	0	6	BATERİ	easy	Davul ve zil takımı	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	4de2c77a-6b2b-4972-ac4f-580442f3f8d9	2	down	1	0	6	EMANET	easy	Korunsun diye birine bırakılan	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	22a11c31-d793-46a6-a8bf-206e9621d81b	3	down	2	0	4	YENİ	easy	Eskinin karşıtı	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	b25750ad-81cc-4286-9d68-de1082fe22bf	4	down	3	0	4	ALIK	medium	Bön, şaşkın	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	74b220e6-4406-4d9e-b26e-a49ffb225a6e	5	down	4	0	3	NİL	easy	Mısır'a hayat veren ırmak	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	c13531ce-1b36-456b-9093-e42784ba5f22	6	down	5	0	6	AYAKTA	easy	Oturmadan, dikilerek	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	36c3c813-4a14-44ab-bb80-b18c8713fdb6	7	down	6	0	5	TAMAM	easy	Peki, olur	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	286f1b3b-f6e9-405f-ae3a-1bfe28bb10aa	9	down	7	1	7	TASASIZ	medium	Gamsız	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	25f210ef-b5fa-48fc-bd84-3d23796b9642	14	down	4	4	4	AYNA	easy	Bakınca kendimizi görürüz	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	300efb3c-f50e-4412-83f7-eec73fc701b0	16	down	2	5	3	AYA	medium	Avuç içi	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	07480b58-4149-4654-827f-c00b0ce53fb8	17	down	3	5	3	LAV	easy	Yanardağdan akan kızgın madde	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	67b1bc36-0b6e-4e55-9a74-9224e53d4650	1	across	0	0	7	BEYANAT	medium	Demeç	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	7be8dd14-b6eb-4635-a1f9-9d70ead7c3a0	8	across	0	1	8	AMELİYAT	easy	Cerrahın yaptığı iş	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	28c9cd71-6e14-4717-b303-6e653e671d65	10	across	0	2	8	TANILAMA	hard	Teşhis koyma	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	792a9dd2-dd1c-4f5d-8113-55604a98d427	11	across	0	3	4	ENİK	medium	Köpek yavrusu	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	d4a909e9-50d6-4c0e-b555-94c576c7c9e3	12	across	5	3	3	KAS	easy	Pazıyı şişiren doku	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	d2df2b3b-e7aa-4871-b149-5291becc29f8	13	across	0	4	2	RE	easy	Do'dan sonraki nota	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	55a065ae-a97d-487f-90e4-539ee282e109	14	across	4	4	4	ATMA	easy	Fırlatma	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	449fc7f8-268e-41cc-a8b3-0df2f2ea0397	15	across	0	5	6	İTALYA	easy	Haritada çizmeye benzeyen ülke	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	3aec4d49-8add-4a6c-a410-47592b1c05de	18	across	2	6	3	YAN	easy	Sağ ya da sol taraf	f
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	25365597-e258-46e4-826c-85fbfe347a6e	19	across	1	7	7	KAVANOZ	easy	Cam reçel kabı	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	6763e6fb-53b7-48f2-875e-4315b12b888d	1	down	0	0	8	KABADAYI	medium	Mahallenin bıçkın delikanlısı	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	bbf8e48f-16cb-4b15-b182-11dceea5b719	2	down	1	0	7	ADAÇAYI	easy	Demlenip içilen kokulu ot	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	3d76b623-2439-486f-ba1c-41e6040ece80	3	down	2	0	7	TAŞIMAK	easy	Yükü alıp götürmek	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	d36c4a4f-be32-4306-b840-7339275ce10d	4	down	4	0	4	HARÇ	medium	Duvarcının kumlu çimento karışımı	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	471a912d-a63c-4edb-b2fe-0de1f37f3a62	5	down	6	0	3	ŞUA	hard	Eski dilde ışın	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	afd17230-d88a-492a-a938-fedda1d6406a	6	down	7	0	6	ASKERİ	medium	Orduyla ilgili	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	61783f96-f3cd-42d5-99b4-e84e2fde07ae	8	down	3	1	7	NAKARAT	easy	Şarkının yinelenen bölümü	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	c17bed0e-e72f-4fda-b22b-b932bbaf9f34	11	down	5	2	6	MANGAL	easy	Piknikte et pişirilen ocak	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	3678abdb-8452-44a9-85b7-a37172537535	15	down	6	4	4	ARKA	easy	Ön karşıtı	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	5a3a85eb-8dc1-4541-99f1-c1af4a8ad832	19	down	4	6	2	ME	easy	Kuzu sesi	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	633ca28a-0856-4598-8e1d-6d225e49994c	1	across	0	0	3	KAT	easy	Asansörün durduğu her yer	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	a600f944-6210-4f0b-8832-35edf73f16b9	4	across	4	0	4	HAŞA	medium	Asla anlamında bir ret sözü	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	0e28f149-0cb0-4860-ae2c-5c87ae19315a	7	across	0	1	5	ADANA	easy	Kebabıyla ünlü Çukurova ili	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	34d37b5a-8db8-4d4a-843d-f52f69915b55	9	across	6	1	2	US	medium	Akıl	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	b99c3308-0287-4bdf-af3f-12918b0c29a2	10	across	0	2	8	BAŞARMAK	easy	Üstesinden gelmek	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	0b6106ba-290d-446f-83ba-10776fc6aec4	12	across	0	3	6	AÇIKÇA	easy	Gizlemeden	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	5f005d34-743d-43c2-acfd-de1e2f2322ca	13	across	0	4	4	DAMA	easy	Kareli tahtada taş atlatma oyunu	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	7b78fd2c-d6f8-41f7-aeda-1ce42ee1f8d1	14	across	5	4	3	NAR	easy	Çarşıdan aldım bir tane, eve geldim bin tane	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	c48a6503-7fbd-471d-b4ca-5fc380fec415	16	across	0	5	4	AYAR	medium	Altının saflık derecesi	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	a50550d1-11d1-4841-8975-7f6f5281e34d	17	across	5	5	3	GRİ	easy	Kül rengi	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	f5bbedc6-9c66-459f-b645-085aa7d48d9d	18	across	0	6	7	YIKAMAK	easy	Su ve sabunla temizlemek	f
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	3ac7e0e6-c742-4d18-b6a8-f879a44f604f	20	across	3	7	5	TELAŞ	easy	Heyecanlı acele	f
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	7175c63f-5ef4-438c-8532-f3c1454eb3da	1	across	1	0	7	KABAHAT	easy	Küçük suç, kusur (2)	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	ffec81da-2c1e-45c4-8497-68cb08ccd26a	1	down	0	0	6	BATERİ	easy	Davul ve zil takımı	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	b03a607e-d072-4b51-a4a6-cd7c27d0beaa	2	down	1	0	4	EMAR	medium	Manyetik rezonansın kısa söylenişi	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	22a11c31-d793-46a6-a8bf-206e9621d81b	3	down	2	0	4	YENİ	easy	Eskinin karşıtı	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	b25750ad-81cc-4286-9d68-de1082fe22bf	4	down	3	0	4	ALIK	medium	Bön, şaşkın	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	74b220e6-4406-4d9e-b26e-a49ffb225a6e	5	down	4	0	3	NİL	easy	Mısır'a hayat veren ırmak	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	c13531ce-1b36-456b-9093-e42784ba5f22	6	down	5	0	6	AYAKTA	easy	Oturmadan, dikilerek	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	36c3c813-4a14-44ab-bb80-b18c8713fdb6	7	down	6	0	5	TAMAM	easy	Peki, olur	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	286f1b3b-f6e9-405f-ae3a-1bfe28bb10aa	9	down	7	1	7	TASASIZ	medium	Gamsız	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	25f210ef-b5fa-48fc-bd84-3d23796b9642	13	down	4	4	4	AYNA	easy	Bakınca kendimizi görürüz	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	300efb3c-f50e-4412-83f7-eec73fc701b0	15	down	2	5	3	AYA	medium	Avuç içi	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	07480b58-4149-4654-827f-c00b0ce53fb8	16	down	3	5	3	LAV	easy	Yanardağdan akan kızgın madde	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	67b1bc36-0b6e-4e55-9a74-9224e53d4650	1	across	0	0	7	BEYANAT	medium	Demeç	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	7be8dd14-b6eb-4635-a1f9-9d70ead7c3a0	8	across	0	1	8	AMELİYAT	easy	Cerrahın yaptığı iş	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	28c9cd71-6e14-4717-b303-6e653e671d65	10	across	0	2	8	TANILAMA	hard	Teşhis koyma	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	deacbdb3-54ee-48a4-9fc6-b6bc490b7d88	11	across	0	3	4	ERİK	easy	Can ve papaz türleri olan meyve	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	d4a909e9-50d6-4c0e-b555-94c576c7c9e3	12	across	5	3	3	KAS	easy	Pazıyı şişiren doku	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	55a065ae-a97d-487f-90e4-539ee282e109	13	across	4	4	4	ATMA	easy	Fırlatma	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	449fc7f8-268e-41cc-a8b3-0df2f2ea0397	14	across	0	5	6	İTALYA	easy	Haritada çizmeye benzeyen ülke	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	3aec4d49-8add-4a6c-a410-47592b1c05de	17	across	2	6	3	YAN	easy	Sağ ya da sol taraf	f
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	25365597-e258-46e4-826c-85fbfe347a6e	18	across	1	7	7	KAVANOZ	easy	Cam reçel kabı	f
\.

COPY public.levels (id, version, language, target_difficulty, computed_difficulty_score, grid_size, word_count, words_breakdown, reused_words, quality_score, quality_parts, grid_json, clues_json, credits, solution_hash, seed, generator_version, auto_generated, tick_number, tick_minute, repaired_from, review_status, review_notes, reviewed_by, reviewed_at, audience, sort_order, created_at) FROM stdin;
31d5abe2-b16a-4813-8dd7-2d279eac9dd0	1	tr	easy	34	8	22	{"easy": 15, "hard": 1, "expert": 0, "medium": 6}	0	98	{"clues": 20, "density": 39, "penalty": 0, "freshness": 15, "annoyances": {"long_clues": 0, "block_lines": 0, "weak_entries": 0, "expert_crossings": 0}, "word_length": 24}	{"cols": 8, "rows": 8, "cells": [{"col": 0, "row": 0, "type": "letter", "number": 1}, {"col": 1, "row": 0, "type": "letter", "number": 2}, {"col": 2, "row": 0, "type": "letter", "number": 3}, {"col": 3, "row": 0, "type": "black"}, {"col": 4, "row": 0, "type": "letter", "number": 4}, {"col": 5, "row": 0, "type": "letter"}, {"col": 6, "row": 0, "type": "letter", "number": 5}, {"col": 7, "row": 0, "type": "letter", "number": 6}, {"col": 0, "row": 1, "type": "letter", "number": 7}, {"col": 1, "row": 1, "type": "letter"}, {"col": 2, "row": 1, "type": "letter"}, {"col": 3, "row": 1, "type": "letter", "number": 8}, {"col": 4, "row": 1, "type": "letter"}, {"col": 5, "row": 1, "type": "black"}, {"col": 6, "row": 1, "type": "letter", "number": 9}, {"col": 7, "row": 1, "type": "letter"}, {"col": 0, "row": 2, "type": "letter", "number": 10}, {"col": 1, "row": 2, "type": "letter"}, {"col": 2, "row": 2, "type": "letter"}, {"col": 3, "row": 2, "type": "letter"}, {"col": 4, "row": 2, "type": "letter"}, {"col": 5, "row": 2, "type": "letter", "number": 11}, {"col": 6, "row": 2, "type": "letter"}, {"col": 7, "row": 2, "type": "letter"}, {"col": 0, "row": 3, "type": "letter", "number": 12}, {"col": 1, "row": 3, "type": "letter"}, {"col": 2, "row": 3, "type": "letter"}, {"col": 3, "row": 3, "type": "letter"}, {"col": 4, "row": 3, "type": "letter"}, {"col": 5, "row": 3, "type": "letter"}, {"col": 6, "row": 3, "type": "black"}, {"col": 7, "row": 3, "type": "letter"}, {"col": 0, "row": 4, "type": "letter", "number": 13}, {"col": 1, "row": 4, "type": "letter"}, {"col": 2, "row": 4, "type": "letter"}, {"col": 3, "row": 4, "type": "letter"}, {"col": 4, "row": 4, "type": "black"}, {"col": 5, "row": 4, "type": "letter", "number": 14}, {"col": 6, "row": 4, "type": "letter", "number": 15}, {"col": 7, "row": 4, "type": "letter"}, {"col": 0, "row": 5, "type": "letter", "number": 16}, {"col": 1, "row": 5, "type": "letter"}, {"col": 2, "row": 5, "type": "letter"}, {"col": 3, "row": 5, "type": "letter"}, {"col": 4, "row": 5, "type": "black"}, {"col": 5, "row": 5, "type": "letter", "number": 17}, {"col": 6, "row": 5, "type": "letter"}, {"col": 7, "row": 5, "type": "letter"}, {"col": 0, "row": 6, "type": "letter", "number": 18}, {"col": 1, "row": 6, "type": "letter"}, {"col": 2, "row": 6, "type": "letter"}, {"col": 3, "row": 6, "type": "letter"}, {"col": 4, "row": 6, "type": "letter", "number": 19}, {"col": 5, "row": 6, "type": "letter"}, {"col": 6, "row": 6, "type": "letter"}, {"col": 7, "row": 6, "type": "black"}, {"col": 0, "row": 7, "type": "letter"}, {"col": 1, "row": 7, "type": "black"}, {"col": 2, "row": 7, "type": "black"}, {"col": 3, "row": 7, "type": "letter", "number": 20}, {"col": 4, "row": 7, "type": "letter"}, {"col": 5, "row": 7, "type": "letter"}, {"col": 6, "row": 7, "type": "letter"}, {"col": 7, "row": 7, "type": "letter"}]}	{"down": [{"start": {"col": 0, "row": 0}, "number": 1, "question": "Mahallenin bıçkın delikanlısı", "answer_length": 8}, {"start": {"col": 1, "row": 0}, "number": 2, "question": "Demlenip içilen kokulu ot", "answer_length": 7}, {"start": {"col": 2, "row": 0}, "number": 3, "question": "Yükü alıp götürmek", "answer_length": 7}, {"start": {"col": 4, "row": 0}, "number": 4, "question": "Duvarcının kumlu çimento karışımı", "answer_length": 4}, {"start": {"col": 6, "row": 0}, "number": 5, "question": "Eski dilde ışın", "answer_length": 3}, {"start": {"col": 7, "row": 0}, "number": 6, "question": "Orduyla ilgili", "answer_length": 6}, {"start": {"col": 3, "row": 1}, "number": 8, "question": "Şarkının yinelenen bölümü", "answer_length": 7}, {"start": {"col": 5, "row": 2}, "number": 11, "question": "Piknikte et pişirilen ocak", "answer_length": 6}, {"start": {"col": 6, "row": 4}, "number": 15, "question": "Ön karşıtı", "answer_length": 4}, {"start": {"col": 4, "row": 6}, "number": 19, "question": "Kuzu sesi", "answer_length": 2}], "across": [{"start": {"col": 0, "row": 0}, "number": 1, "question": "Asansörün durduğu her yer", "answer_length": 3}, {"start": {"col": 4, "row": 0}, "number": 4, "question": "Asla anlamında bir ret sözü", "answer_length": 4}, {"start": {"col": 0, "row": 1}, "number": 7, "question": "Kebabıyla ünlü Çukurova ili", "answer_length": 5}, {"start": {"col": 6, "row": 1}, "number": 9, "question": "Akıl", "answer_length": 2}, {"start": {"col": 0, "row": 2}, "number": 10, "question": "Üstesinden gelmek", "answer_length": 8}, {"start": {"col": 0, "row": 3}, "number": 12, "question": "Gizlemeden", "answer_length": 6}, {"start": {"col": 0, "row": 4}, "number": 13, "question": "Kareli tahtada taş atlatma oyunu", "answer_length": 4}, {"start": {"col": 5, "row": 4}, "number": 14, "question": "Çarşıdan aldım bir tane, eve geldim bin tane", "answer_length": 3}, {"start": {"col": 0, "row": 5}, "number": 16, "question": "Altının saflık derecesi", "answer_length": 4}, {"start": {"col": 5, "row": 5}, "number": 17, "question": "Kül rengi", "answer_length": 3}, {"start": {"col": 0, "row": 6}, "number": 18, "question": "Su ve sabunla temizlemek", "answer_length": 7}, {"start": {"col": 3, "row": 7}, "number": 20, "question": "Heyecanlı acele", "answer_length": 5}]}	{}	7cc56d9ed1fb4366731243f43cbd91ef8e9ab03089b044cc68dc9f2d4ecf776e	12088950835886428983	0.1.0	t	5	\N	\N	pending	\N	\N	\N	\N	\N	2024-01-14 11:20:40.982579+00
e4f6838c-2dfc-4fa3-a168-f1c2d4529f74	4	tr	easy	34	8	20	{"easy": 14, "hard": 1, "expert": 0, "medium": 5}	0	96	{"clues": 20, "density": 36, "penalty": 0, "freshness": 15, "annoyances": {"long_clues": 0, "block_lines": 0, "weak_entries": 0, "expert_crossings": 0}, "word_length": 25}	{"cols": 8, "rows": 8, "cells": [{"col": 0, "row": 0, "type": "black"}, {"col": 1, "row": 0, "type": "letter", "number": 1}, {"col": 2, "row": 0, "type": "letter", "number": 2}, {"col": 3, "row": 0, "type": "letter", "number": 3}, {"col": 4, "row": 0, "type": "letter", "number": 4}, {"col": 5, "row": 0, "type": "letter", "number": 5}, {"col": 6, "row": 0, "type": "letter", "number": 6}, {"col": 7, "row": 0, "type": "letter", "number": 7}, {"col": 0, "row": 1, "type": "letter", "number": 8}, {"col": 1, "row": 1, "type": "letter"}, {"col": 2, "row": 1, "type": "letter"}, {"col": 3, "row": 1, "type": "letter"}, {"col": 4, "row": 1, "type": "letter"}, {"col": 5, "row": 1, "type": "letter"}, {"col": 6, "row": 1, "type": "letter"}, {"col": 7, "row": 1, "type": "letter"}, {"col": 0, "row": 2, "type": "letter", "number": 9}, {"col": 1, "row": 2, "type": "letter"}, {"col": 2, "row": 2, "type": "letter"}, {"col": 3, "row": 2, "type": "letter"}, {"col": 4, "row": 2, "type": "letter"}, {"col": 5, "row": 2, "type": "letter"}, {"col": 6, "row": 2, "type": "letter"}, {"col": 7, "row": 2, "type": "letter"}, {"col": 0, "row": 3, "type": "letter", "number": 10}, {"col": 1, "row": 3, "type": "letter"}, {"col": 2, "row": 3, "type": "letter"}, {"col": 3, "row": 3, "type": "black"}, {"col": 4, "row": 3, "type": "letter", "number": 11}, {"col": 5, "row": 3, "type": "letter"}, {"col": 6, "row": 3, "type": "letter"}, {"col": 7, "row": 3, "type": "letter"}, {"col": 0, "row": 4, "type": "letter", "number": 12}, {"col": 1, "row": 4, "type": "letter"}, {"col": 2, "row": 4, "type": "letter"}, {"col": 3, "row": 4, "type": "letter", "number": 13}, {"col": 4, "row": 4, "type": "black"}, {"col": 5, "row": 4, "type": "letter"}, {"col": 6, "row": 4, "type": "black"}, {"col": 7, "row": 4, "type": "letter"}, {"col": 0, "row": 5, "type": "letter", "number": 14}, {"col": 1, "row": 5, "type": "letter"}, {"col": 2, "row": 5, "type": "letter"}, {"col": 3, "row": 5, "type": "letter"}, {"col": 4, "row": 5, "type": "letter", "number": 15}, {"col": 5, "row": 5, "type": "letter"}, {"col": 6, "row": 5, "type": "black"}, {"col": 7, "row": 5, "type": "letter"}, {"col": 0, "row": 6, "type": "letter", "number": 16}, {"col": 1, "row": 6, "type": "letter"}, {"col": 2, "row": 6, "type": "black"}, {"col": 3, "row": 6, "type": "letter", "number": 17}, {"col": 4, "row": 6, "type": "letter"}, {"col": 5, "row": 6, "type": "letter"}, {"col": 6, "row": 6, "type": "letter"}, {"col": 7, "row": 6, "type": "letter"}, {"col": 0, "row": 7, "type": "letter"}, {"col": 1, "row": 7, "type": "black"}, {"col": 2, "row": 7, "type": "letter", "number": 18}, {"col": 3, "row": 7, "type": "letter"}, {"col": 4, "row": 7, "type": "letter"}, {"col": 5, "row": 7, "type": "black"}, {"col": 6, "row": 7, "type": "black"}, {"col": 7, "row": 7, "type": "black"}]}	{"down": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Denizden uzak yerlerin iklimi (2)", "answer_length": 7}, {"start": {"col": 2, "row": 0}, "number": 2, "question": "Yılın son ayı", "answer_length": 6}, {"start": {"col": 3, "row": 0}, "number": 3, "question": "Petekteki tatlı", "answer_length": 3}, {"start": {"col": 4, "row": 0}, "number": 4, "question": "Biriyle dalga geçme", "answer_length": 4}, {"start": {"col": 5, "row": 0}, "number": 5, "question": "Ev işinde çalışkan, becerikli", "answer_length": 7}, {"start": {"col": 6, "row": 0}, "number": 6, "question": "Bıkınca ya da korkunca söylenir", "answer_length": 4}, {"start": {"col": 7, "row": 0}, "number": 7, "question": "Sosyal medyada hesabı izleyen", "answer_length": 7}, {"start": {"col": 0, "row": 1}, "number": 8, "question": "Yaradan kırmızı sıvı akmak", "answer_length": 7}, {"start": {"col": 3, "row": 4}, "number": 13, "question": "Çorba çanağı", "answer_length": 4}, {"start": {"col": 4, "row": 5}, "number": 15, "question": "Asker adımının sesi", "answer_length": 3}], "across": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Küçük suç, kusur (2)", "answer_length": 7}, {"start": {"col": 0, "row": 1}, "number": 8, "question": "Müsvedde", "answer_length": 8}, {"start": {"col": 0, "row": 2}, "number": 9, "question": "Kapıyı azıcık açmak", "answer_length": 8}, {"start": {"col": 0, "row": 3}, "number": 10, "question": "Atın ayağına çakılan demir", "answer_length": 3}, {"start": {"col": 4, "row": 3}, "number": 11, "question": "Demek ki, kısacası", "answer_length": 4}, {"start": {"col": 0, "row": 4}, "number": 12, "question": "Somurtkan", "answer_length": 4}, {"start": {"col": 0, "row": 5}, "number": 14, "question": "İplik sarılan silindir", "answer_length": 6}, {"start": {"col": 0, "row": 6}, "number": 16, "question": "Bayrağımızın rengi", "answer_length": 2}, {"start": {"col": 3, "row": 6}, "number": 17, "question": "Yüzeysel", "answer_length": 5}, {"start": {"col": 2, "row": 7}, "number": 18, "question": "Mezuniyette havaya atılır", "answer_length": 3}]}	{}	f3395c97ff00cdf4b737f1116c92808b6714ac4964c777bb1d5cfc84a0b6175c	10918526515406858070	0.1.0	t	1	\N	\N	approved	\N	ec4e5503-3d11-4bba-acc4-e25063cb694a	2024-01-14 11:20:41.288182+00	solo	1	2024-01-14 11:20:39.867413+00
734a3cbd-a097-48b9-be4f-55d7af8c3bcb	2	tr	easy	34	8	20	{"easy": 14, "hard": 1, "expert": 0, "medium": 5}	0	94	{"clues": 20, "density": 35, "penalty": 0, "freshness": 15, "annoyances": {"long_clues": 0, "block_lines": 0, "weak_entries": 0, "expert_crossings": 0}, "word_length": 24}	{"cols": 8, "rows": 8, "cells": [{"col": 0, "row": 0, "type": "black"}, {"col": 1, "row": 0, "type": "letter", "number": 1}, {"col": 2, "row": 0, "type": "letter", "number": 2}, {"col": 3, "row": 0, "type": "letter", "number": 3}, {"col": 4, "row": 0, "type": "letter", "number": 4}, {"col": 5, "row": 0, "type": "black"}, {"col": 6, "row": 0, "type": "letter", "number": 5}, {"col": 7, "row": 0, "type": "letter"}, {"col": 0, "row": 1, "type": "letter", "number": 6}, {"col": 1, "row": 1, "type": "letter"}, {"col": 2, "row": 1, "type": "letter"}, {"col": 3, "row": 1, "type": "letter"}, {"col": 4, "row": 1, "type": "letter"}, {"col": 5, "row": 1, "type": "letter"}, {"col": 6, "row": 1, "type": "letter"}, {"col": 7, "row": 1, "type": "black"}, {"col": 0, "row": 2, "type": "letter", "number": 7}, {"col": 1, "row": 2, "type": "letter"}, {"col": 2, "row": 2, "type": "letter"}, {"col": 3, "row": 2, "type": "letter"}, {"col": 4, "row": 2, "type": "letter"}, {"col": 5, "row": 2, "type": "black"}, {"col": 6, "row": 2, "type": "letter"}, {"col": 7, "row": 2, "type": "black"}, {"col": 0, "row": 3, "type": "letter", "number": 8}, {"col": 1, "row": 3, "type": "letter"}, {"col": 2, "row": 3, "type": "letter"}, {"col": 3, "row": 3, "type": "letter"}, {"col": 4, "row": 3, "type": "letter"}, {"col": 5, "row": 3, "type": "letter"}, {"col": 6, "row": 3, "type": "letter"}, {"col": 7, "row": 3, "type": "black"}, {"col": 0, "row": 4, "type": "letter", "number": 9}, {"col": 1, "row": 4, "type": "letter"}, {"col": 2, "row": 4, "type": "letter"}, {"col": 3, "row": 4, "type": "letter"}, {"col": 4, "row": 4, "type": "black"}, {"col": 5, "row": 4, "type": "black"}, {"col": 6, "row": 4, "type": "letter", "number": 10}, {"col": 7, "row": 4, "type": "letter", "number": 11}, {"col": 0, "row": 5, "type": "letter", "number": 12}, {"col": 1, "row": 5, "type": "letter"}, {"col": 2, "row": 5, "type": "letter"}, {"col": 3, "row": 5, "type": "letter"}, {"col": 4, "row": 5, "type": "letter", "number": 13}, {"col": 5, "row": 5, "type": "letter", "number": 14}, {"col": 6, "row": 5, "type": "black"}, {"col": 7, "row": 5, "type": "letter"}, {"col": 0, "row": 6, "type": "letter", "number": 15}, {"col": 1, "row": 6, "type": "letter"}, {"col": 2, "row": 6, "type": "letter"}, {"col": 3, "row": 6, "type": "letter"}, {"col": 4, "row": 6, "type": "letter"}, {"col": 5, "row": 6, "type": "letter"}, {"col": 6, "row": 6, "type": "black"}, {"col": 7, "row": 6, "type": "letter"}, {"col": 0, "row": 7, "type": "letter", "number": 16}, {"col": 1, "row": 7, "type": "letter"}, {"col": 2, "row": 7, "type": "letter"}, {"col": 3, "row": 7, "type": "black"}, {"col": 4, "row": 7, "type": "letter", "number": 17}, {"col": 5, "row": 7, "type": "letter"}, {"col": 6, "row": 7, "type": "letter"}, {"col": 7, "row": 7, "type": "letter"}]}	{"down": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Asker yemeği", "answer_length": 8}, {"start": {"col": 2, "row": 0}, "number": 2, "question": "İlgili, ilişkili", "answer_length": 8}, {"start": {"col": 3, "row": 0}, "number": 3, "question": "Dönen Mevlevi dervişi", "answer_length": 7}, {"start": {"col": 4, "row": 0}, "number": 4, "question": "Taç giyen hükümdar", "answer_length": 4}, {"start": {"col": 6, "row": 0}, "number": 5, "question": "Göz açıp kapayana dek süren", "answer_length": 5}, {"start": {"col": 0, "row": 1}, "number": 6, "question": "Merdivenin her adımı", "answer_length": 7}, {"start": {"col": 7, "row": 4}, "number": 11, "question": "İnandırma, razı etme", "answer_length": 4}, {"start": {"col": 4, "row": 5}, "number": 13, "question": "İstemez görünüp yalvartma", "answer_length": 3}, {"start": {"col": 5, "row": 5}, "number": 14, "question": "Koşul bildiren söz", "answer_length": 3}], "across": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Motosikletçinin koruyucu başlığı", "answer_length": 4}, {"start": {"col": 6, "row": 0}, "number": 5, "question": "Çok karşıtı", "answer_length": 2}, {"start": {"col": 0, "row": 1}, "number": 6, "question": "Parmak ucunda dans eden kadın", "answer_length": 7}, {"start": {"col": 0, "row": 2}, "number": 7, "question": "Telefonla yapılan çağrı", "answer_length": 5}, {"start": {"col": 0, "row": 3}, "number": 8, "question": "Çenesi tıraşsız", "answer_length": 7}, {"start": {"col": 0, "row": 4}, "number": 9, "question": "Yüksek ses, nara", "answer_length": 4}, {"start": {"col": 6, "row": 4}, "number": 10, "question": "Ayrı yazılan bir bağlaç", "answer_length": 2}, {"start": {"col": 0, "row": 5}, "number": 12, "question": "Metalden yapılmış", "answer_length": 6}, {"start": {"col": 0, "row": 6}, "number": 15, "question": "Tepesi yapraklı tropik meyve", "answer_length": 6}, {"start": {"col": 0, "row": 7}, "number": 16, "question": "Lapa lapa yağar", "answer_length": 3}, {"start": {"col": 4, "row": 7}, "number": 17, "question": "Anlama ve kavrama gücü", "answer_length": 4}]}	{}	f7ac2b8de53a8a2cf96ff0f463f30558360b3f686bb76bb499be4bc3fc67f901	12169298328584429306	0.1.0	t	2	\N	\N	approved	\N	ed12a7d9-40ed-49a6-9c43-87a192779568	2024-01-14 11:20:41.329194+00	solo	2	2024-01-14 11:20:40.160417+00
e52f7c31-66e8-4319-b6a4-e8506780946a	2	tr	easy	33	8	20	{"easy": 14, "hard": 1, "expert": 0, "medium": 5}	0	98	{"clues": 20, "density": 38, "penalty": 0, "freshness": 15, "annoyances": {"long_clues": 0, "block_lines": 0, "weak_entries": 0, "expert_crossings": 0}, "word_length": 25}	{"cols": 8, "rows": 8, "cells": [{"col": 0, "row": 0, "type": "black"}, {"col": 1, "row": 0, "type": "letter", "number": 1}, {"col": 2, "row": 0, "type": "letter", "number": 2}, {"col": 3, "row": 0, "type": "letter", "number": 3}, {"col": 4, "row": 0, "type": "black"}, {"col": 5, "row": 0, "type": "letter", "number": 4}, {"col": 6, "row": 0, "type": "black"}, {"col": 7, "row": 0, "type": "black"}, {"col": 0, "row": 1, "type": "letter", "number": 5}, {"col": 1, "row": 1, "type": "letter"}, {"col": 2, "row": 1, "type": "letter"}, {"col": 3, "row": 1, "type": "letter"}, {"col": 4, "row": 1, "type": "letter", "number": 6}, {"col": 5, "row": 1, "type": "letter"}, {"col": 6, "row": 1, "type": "black"}, {"col": 7, "row": 1, "type": "black"}, {"col": 0, "row": 2, "type": "letter", "number": 7}, {"col": 1, "row": 2, "type": "letter"}, {"col": 2, "row": 2, "type": "letter"}, {"col": 3, "row": 2, "type": "letter"}, {"col": 4, "row": 2, "type": "letter"}, {"col": 5, "row": 2, "type": "letter"}, {"col": 6, "row": 2, "type": "letter", "number": 8}, {"col": 7, "row": 2, "type": "black"}, {"col": 0, "row": 3, "type": "letter", "number": 9}, {"col": 1, "row": 3, "type": "letter"}, {"col": 2, "row": 3, "type": "letter"}, {"col": 3, "row": 3, "type": "letter"}, {"col": 4, "row": 3, "type": "letter"}, {"col": 5, "row": 3, "type": "letter"}, {"col": 6, "row": 3, "type": "letter"}, {"col": 7, "row": 3, "type": "letter", "number": 10}, {"col": 0, "row": 4, "type": "letter", "number": 11}, {"col": 1, "row": 4, "type": "letter"}, {"col": 2, "row": 4, "type": "letter"}, {"col": 3, "row": 4, "type": "black"}, {"col": 4, "row": 4, "type": "letter", "number": 12}, {"col": 5, "row": 4, "type": "letter"}, {"col": 6, "row": 4, "type": "letter"}, {"col": 7, "row": 4, "type": "letter"}, {"col": 0, "row": 5, "type": "letter", "number": 13}, {"col": 1, "row": 5, "type": "letter"}, {"col": 2, "row": 5, "type": "letter"}, {"col": 3, "row": 5, "type": "letter", "number": 14}, {"col": 4, "row": 5, "type": "black"}, {"col": 5, "row": 5, "type": "letter", "number": 15}, {"col": 6, "row": 5, "type": "letter"}, {"col": 7, "row": 5, "type": "letter"}, {"col": 0, "row": 6, "type": "letter", "number": 16}, {"col": 1, "row": 6, "type": "letter"}, {"col": 2, "row": 6, "type": "letter"}, {"col": 3, "row": 6, "type": "letter"}, {"col": 4, "row": 6, "type": "black"}, {"col": 5, "row": 6, "type": "letter", "number": 17}, {"col": 6, "row": 6, "type": "letter"}, {"col": 7, "row": 6, "type": "letter"}, {"col": 0, "row": 7, "type": "letter", "number": 18}, {"col": 1, "row": 7, "type": "letter"}, {"col": 2, "row": 7, "type": "letter"}, {"col": 3, "row": 7, "type": "letter"}, {"col": 4, "row": 7, "type": "letter"}, {"col": 5, "row": 7, "type": "black"}, {"col": 6, "row": 7, "type": "letter"}, {"col": 7, "row": 7, "type": "black"}]}	{"down": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Yanık şekerden yapılan şekerleme", "answer_length": 8}, {"start": {"col": 2, "row": 0}, "number": 2, "question": "Soğuk derelerin benekli yüzücüsü", "answer_length": 8}, {"start": {"col": 3, "row": 0}, "number": 3, "question": "Gayret", "answer_length": 4}, {"start": {"col": 5, "row": 0}, "number": 4, "question": "Bulutsuz gök renginde", "answer_length": 7}, {"start": {"col": 0, "row": 1}, "number": 5, "question": "Ciğer, işkembe gibi etler", "answer_length": 7}, {"start": {"col": 4, "row": 1}, "number": 6, "question": "Düzün karşıtı", "answer_length": 4}, {"start": {"col": 6, "row": 2}, "number": 8, "question": "Yaraya bez bastırılarak durdurulur", "answer_length": 6}, {"start": {"col": 7, "row": 3}, "number": 10, "question": "Düğünden önce gelinin eline yakılır", "answer_length": 4}, {"start": {"col": 3, "row": 5}, "number": 14, "question": "Hatıra", "answer_length": 3}], "across": [{"start": {"col": 1, "row": 0}, "number": 1, "question": "Sayı soran söz", "answer_length": 3}, {"start": {"col": 0, "row": 1}, "number": 5, "question": "Marul, domates ve limonla yapılır", "answer_length": 6}, {"start": {"col": 0, "row": 2}, "number": 7, "question": "Kederli, Doğu ezgili müzik türü", "answer_length": 7}, {"start": {"col": 0, "row": 3}, "number": 9, "question": "Mayalı hamur gibi şişmek", "answer_length": 8}, {"start": {"col": 0, "row": 4}, "number": 11, "question": "Fakat", "answer_length": 3}, {"start": {"col": 4, "row": 4}, "number": 12, "question": "Zan", "answer_length": 4}, {"start": {"col": 0, "row": 5}, "number": 13, "question": "Yakayı dik tutan ara kumaş", "answer_length": 4}, {"start": {"col": 5, "row": 5}, "number": 15, "question": "En büyük gölümüz", "answer_length": 3}, {"start": {"col": 0, "row": 6}, "number": 16, "question": "Kaşlarla saçlar arası", "answer_length": 4}, {"start": {"col": 5, "row": 6}, "number": 17, "question": "Üstü kapalı anlatma", "answer_length": 3}, {"start": {"col": 0, "row": 7}, "number": 18, "question": "Ekip", "answer_length": 5}]}	{}	345359e6f59cad411d67d14ee8a06169e3f8956a8bed0a806ceac9c849bf64f9	10699785345163498310	0.1.0	t	3	\N	\N	approved	\N	03bf6ddf-898c-4a3b-8e78-1c62e0fdb4eb	2024-01-14 11:20:41.344127+00	team	3	2024-01-14 11:20:40.440916+00
c4d3f96d-b36f-4894-8914-ca92fdef2c3f	2	tr	easy	33	8	21	{"easy": 15, "hard": 1, "expert": 0, "medium": 5}	0	96	{"clues": 20, "density": 37, "penalty": 0, "freshness": 15, "annoyances": {"long_clues": 0, "block_lines": 0, "weak_entries": 0, "expert_crossings": 0}, "word_length": 24}	{"cols": 8, "rows": 8, "cells": [{"col": 0, "row": 0, "type": "letter", "number": 1}, {"col": 1, "row": 0, "type": "letter", "number": 2}, {"col": 2, "row": 0, "type": "letter", "number": 3}, {"col": 3, "row": 0, "type": "letter", "number": 4}, {"col": 4, "row": 0, "type": "letter", "number": 5}, {"col": 5, "row": 0, "type": "letter", "number": 6}, {"col": 6, "row": 0, "type": "letter", "number": 7}, {"col": 7, "row": 0, "type": "black"}, {"col": 0, "row": 1, "type": "letter", "number": 8}, {"col": 1, "row": 1, "type": "letter"}, {"col": 2, "row": 1, "type": "letter"}, {"col": 3, "row": 1, "type": "letter"}, {"col": 4, "row": 1, "type": "letter"}, {"col": 5, "row": 1, "type": "letter"}, {"col": 6, "row": 1, "type": "letter"}, {"col": 7, "row": 1, "type": "letter", "number": 9}, {"col": 0, "row": 2, "type": "letter", "number": 10}, {"col": 1, "row": 2, "type": "letter"}, {"col": 2, "row": 2, "type": "letter"}, {"col": 3, "row": 2, "type": "letter"}, {"col": 4, "row": 2, "type": "letter"}, {"col": 5, "row": 2, "type": "letter"}, {"col": 6, "row": 2, "type": "letter"}, {"col": 7, "row": 2, "type": "letter"}, {"col": 0, "row": 3, "type": "letter", "number": 11}, {"col": 1, "row": 3, "type": "letter"}, {"col": 2, "row": 3, "type": "letter"}, {"col": 3, "row": 3, "type": "letter"}, {"col": 4, "row": 3, "type": "black"}, {"col": 5, "row": 3, "type": "letter", "number": 12}, {"col": 6, "row": 3, "type": "letter"}, {"col": 7, "row": 3, "type": "letter"}, {"col": 0, "row": 4, "type": "letter", "number": 13}, {"col": 1, "row": 4, "type": "letter"}, {"col": 2, "row": 4, "type": "black"}, {"col": 3, "row": 4, "type": "black"}, {"col": 4, "row": 4, "type": "letter", "number": 14}, {"col": 5, "row": 4, "type": "letter"}, {"col": 6, "row": 4, "type": "letter"}, {"col": 7, "row": 4, "type": "letter"}, {"col": 0, "row": 5, "type": "letter", "number": 15}, {"col": 1, "row": 5, "type": "letter"}, {"col": 2, "row": 5, "type": "letter", "number": 16}, {"col": 3, "row": 5, "type": "letter", "number": 17}, {"col": 4, "row": 5, "type": "letter"}, {"col": 5, "row": 5, "type": "letter"}, {"col": 6, "row": 5, "type": "black"}, {"col": 7, "row": 5, "type": "letter"}, {"col": 0, "row": 6, "type": "black"}, {"col": 1, "row": 6, "type": "black"}, {"col": 2, "row": 6, "type": "letter", "number": 18}, {"col": 3, "row": 6, "type": "letter"}, {"col": 4, "row": 6, "type": "letter"}, {"col": 5, "row": 6, "type": "black"}, {"col": 6, "row": 6, "type": "black"}, {"col": 7, "row": 6, "type": "letter"}, {"col": 0, "row": 7, "type": "black"}, {"col": 1, "row": 7, "type": "letter", "number": 19}, {"col": 2, "row": 7, "type": "letter"}, {"col": 3, "row": 7, "type": "letter"}, {"col": 4, "row": 7, "type": "letter"}, {"col": 5, "row": 7, "type": "letter"}, {"col": 6, "row": 7, "type": "letter"}, {"col": 7, "row": 7, "type": "letter"}]}	{"down": [{"start": {"col": 0, "row": 0}, "number": 1, "question": "Davul ve zil takımı", "answer_length": 6}, {"start": {"col": 1, "row": 0}, "number": 2, "question": "Korunsun diye birine bırakılan", "answer_length": 6}, {"start": {"col": 2, "row": 0}, "number": 3, "question": "Eskinin karşıtı", "answer_length": 4}, {"start": {"col": 3, "row": 0}, "number": 4, "question": "Bön, şaşkın", "answer_length": 4}, {"start": {"col": 4, "row": 0}, "number": 5, "question": "Mısır'a hayat veren ırmak", "answer_length": 3}, {"start": {"col": 5, "row": 0}, "number": 6, "question": "Oturmadan, dikilerek", "answer_length": 6}, {"start": {"col": 6, "row": 0}, "number": 7, "question": "Peki, olur", "answer_length": 5}, {"start": {"col": 7, "row": 1}, "number": 9, "question": "Gamsız", "answer_length": 7}, {"start": {"col": 4, "row": 4}, "number": 14, "question": "Bakınca kendimizi görürüz", "answer_length": 4}, {"start": {"col": 2, "row": 5}, "number": 16, "question": "Avuç içi", "answer_length": 3}, {"start": {"col": 3, "row": 5}, "number": 17, "question": "Yanardağdan akan kızgın madde", "answer_length": 3}], "across": [{"start": {"col": 0, "row": 0}, "number": 1, "question": "Demeç", "answer_length": 7}, {"start": {"col": 0, "row": 1}, "number": 8, "question": "Cerrahın yaptığı iş", "answer_length": 8}, {"start": {"col": 0, "row": 2}, "number": 10, "question": "Teşhis koyma", "answer_length": 8}, {"start": {"col": 0, "row": 3}, "number": 11, "question": "Köpek yavrusu", "answer_length": 4}, {"start": {"col": 5, "row": 3}, "number": 12, "question": "Pazıyı şişiren doku", "answer_length": 3}, {"start": {"col": 0, "row": 4}, "number": 13, "question": "Do'dan sonraki nota", "answer_length": 2}, {"start": {"col": 4, "row": 4}, "number": 14, "question": "Fırlatma", "answer_length": 4}, {"start": {"col": 0, "row": 5}, "number": 15, "question": "Haritada çizmeye benzeyen ülke", "answer_length": 6}, {"start": {"col": 2, "row": 6}, "number": 18, "question": "Sağ ya da sol taraf", "answer_length": 3}, {"start": {"col": 1, "row": 7}, "number": 19, "question": "Cam reçel kabı", "answer_length": 7}]}	{}	f38a8ac6296e697314a9f9acfdf78c3c9c64efa349123351c21b882bc72377eb	11653537849697942996	0.1.0	t	4	\N	\N	rejected	Bir sözcük değişmeli.	250aa523-181d-4a35-a81a-cbd0412a884d	2024-01-14 11:20:41.359771+00	\N	\N	2024-01-14 11:20:40.709103+00
e0e192fc-3ba4-4609-ab4c-670da5ba1f92	1	tr	easy	34	8	20	{"easy": 14, "hard": 1, "expert": 0, "medium": 5}	0	94	{"clues": 20, "density": 35, "penalty": 0, "freshness": 15, "annoyances": {"long_clues": 0, "block_lines": 0, "weak_entries": 0, "expert_crossings": 0}, "word_length": 24}	{"cols": 8, "rows": 8, "cells": [{"col": 0, "row": 0, "type": "letter", "number": 1}, {"col": 1, "row": 0, "type": "letter", "number": 2}, {"col": 2, "row": 0, "type": "letter", "number": 3}, {"col": 3, "row": 0, "type": "letter", "number": 4}, {"col": 4, "row": 0, "type": "letter", "number": 5}, {"col": 5, "row": 0, "type": "letter", "number": 6}, {"col": 6, "row": 0, "type": "letter", "number": 7}, {"col": 7, "row": 0, "type": "black"}, {"col": 0, "row": 1, "type": "letter", "number": 8}, {"col": 1, "row": 1, "type": "letter"}, {"col": 2, "row": 1, "type": "letter"}, {"col": 3, "row": 1, "type": "letter"}, {"col": 4, "row": 1, "type": "letter"}, {"col": 5, "row": 1, "type": "letter"}, {"col": 6, "row": 1, "type": "letter"}, {"col": 7, "row": 1, "type": "letter", "number": 9}, {"col": 0, "row": 2, "type": "letter", "number": 10}, {"col": 1, "row": 2, "type": "letter"}, {"col": 2, "row": 2, "type": "letter"}, {"col": 3, "row": 2, "type": "letter"}, {"col": 4, "row": 2, "type": "letter"}, {"col": 5, "row": 2, "type": "letter"}, {"col": 6, "row": 2, "type": "letter"}, {"col": 7, "row": 2, "type": "letter"}, {"col": 0, "row": 3, "type": "letter", "number": 11}, {"col": 1, "row": 3, "type": "letter"}, {"col": 2, "row": 3, "type": "letter"}, {"col": 3, "row": 3, "type": "letter"}, {"col": 4, "row": 3, "type": "black"}, {"col": 5, "row": 3, "type": "letter", "number": 12}, {"col": 6, "row": 3, "type": "letter"}, {"col": 7, "row": 3, "type": "letter"}, {"col": 0, "row": 4, "type": "letter"}, {"col": 1, "row": 4, "type": "black"}, {"col": 2, "row": 4, "type": "black"}, {"col": 3, "row": 4, "type": "black"}, {"col": 4, "row": 4, "type": "letter", "number": 13}, {"col": 5, "row": 4, "type": "letter"}, {"col": 6, "row": 4, "type": "letter"}, {"col": 7, "row": 4, "type": "letter"}, {"col": 0, "row": 5, "type": "letter", "number": 14}, {"col": 1, "row": 5, "type": "letter"}, {"col": 2, "row": 5, "type": "letter", "number": 15}, {"col": 3, "row": 5, "type": "letter", "number": 16}, {"col": 4, "row": 5, "type": "letter"}, {"col": 5, "row": 5, "type": "letter"}, {"col": 6, "row": 5, "type": "black"}, {"col": 7, "row": 5, "type": "letter"}, {"col": 0, "row": 6, "type": "black"}, {"col": 1, "row": 6, "type": "black"}, {"col": 2, "row": 6, "type": "letter", "number": 17}, {"col": 3, "row": 6, "type": "letter"}, {"col": 4, "row": 6, "type": "letter"}, {"col": 5, "row": 6, "type": "black"}, {"col": 6, "row": 6, "type": "black"}, {"col": 7, "row": 6, "type": "letter"}, {"col": 0, "row": 7, "type": "black"}, {"col": 1, "row": 7, "type": "letter", "number": 18}, {"col": 2, "row": 7, "type": "letter"}, {"col": 3, "row": 7, "type": "letter"}, {"col": 4, "row": 7, "type": "letter"}, {"col": 5, "row": 7, "type": "letter"}, {"col": 6, "row": 7, "type": "letter"}, {"col": 7, "row": 7, "type": "letter"}]}	{"down": [{"start": {"col": 0, "row": 0}, "number": 1, "question": "Davul ve zil takımı", "answer_length": 6}, {"start": {"col": 1, "row": 0}, "number": 2, "question": "Manyetik rezonansın kısa söylenişi", "answer_length": 4}, {"start": {"col": 2, "row": 0}, "number": 3, "question": "Eskinin karşıtı", "answer_length": 4}, {"start": {"col": 3, "row": 0}, "number": 4, "question": "Bön, şaşkın", "answer_length": 4}, {"start": {"col": 4, "row": 0}, "number": 5, "question": "Mısır'a hayat veren ırmak", "answer_length": 3}, {"start": {"col": 5, "row": 0}, "number": 6, "question": "Oturmadan, dikilerek", "answer_length": 6}, {"start": {"col": 6, "row": 0}, "number": 7, "question": "Peki, olur", "answer_length": 5}, {"start": {"col": 7, "row": 1}, "number": 9, "question": "Gamsız", "answer_length": 7}, {"start": {"col": 4, "row": 4}, "number": 13, "question": "Bakınca kendimizi görürüz", "answer_length": 4}, {"start": {"col": 2, "row": 5}, "number": 15, "question": "Avuç içi", "answer_length": 3}, {"start": {"col": 3, "row": 5}, "number": 16, "question": "Yanardağdan akan kızgın madde", "answer_length": 3}], "across": [{"start": {"col": 0, "row": 0}, "number": 1, "question": "Demeç", "answer_length": 7}, {"start": {"col": 0, "row": 1}, "number": 8, "question": "Cerrahın yaptığı iş", "answer_length": 8}, {"start": {"col": 0, "row": 2}, "number": 10, "question": "Teşhis koyma", "answer_length": 8}, {"start": {"col": 0, "row": 3}, "number": 11, "question": "Can ve papaz türleri olan meyve", "answer_length": 4}, {"start": {"col": 5, "row": 3}, "number": 12, "question": "Pazıyı şişiren doku", "answer_length": 3}, {"start": {"col": 4, "row": 4}, "number": 13, "question": "Fırlatma", "answer_length": 4}, {"start": {"col": 0, "row": 5}, "number": 14, "question": "Haritada çizmeye benzeyen ülke", "answer_length": 6}, {"start": {"col": 2, "row": 6}, "number": 17, "question": "Sağ ya da sol taraf", "answer_length": 3}, {"start": {"col": 1, "row": 7}, "number": 18, "question": "Cam reçel kabı", "answer_length": 7}]}	{}	ac5da34bebd4dabbc896ccd0a62b3fbd39f1bfa25594e7aad6f2b498d9a5f427	13723969740157028720	0.1.0	t	\N	\N	c4d3f96d-b36f-4894-8914-ca92fdef2c3f	pending	\N	\N	\N	\N	\N	2024-01-14 11:20:42.521621+00
\.

COPY public.loaded_seeds (name, loaded_at) FROM stdin;
words-tr	2024-01-14 11:20:38.956227+00
puzzles	2024-01-14 11:20:39.661436+00
\.

COPY public.part_assignments (team_id, puzzle_id, part_id, user_id, solved_at) FROM stdin;
8b55f84b-980a-49d3-b8be-a7bf67621866	076fd233-b919-455b-8b6e-97a72f3614ec	cb84bf66-bbdb-4272-a042-de982ca282a4	9771a34f-0ef2-44bf-bc47-df8c4026dc07	2024-01-14 11:20:41.918869+00
8b55f84b-980a-49d3-b8be-a7bf67621866	076fd233-b919-455b-8b6e-97a72f3614ec	c4ad58e5-97c3-4314-aac0-28d861d78869	0063d3fe-d51f-415e-b02f-6652a737a47b	2024-01-14 11:20:41.932025+00
8b55f84b-980a-49d3-b8be-a7bf67621866	30b1f81e-2b29-4538-9915-6cda0243c4b7	58bddff6-8888-47a0-b648-cb4305e1b5ea	0063d3fe-d51f-415e-b02f-6652a737a47b	\N
8b55f84b-980a-49d3-b8be-a7bf67621866	30b1f81e-2b29-4538-9915-6cda0243c4b7	6ae0ec26-2f41-4557-998d-828b996efbf4	9771a34f-0ef2-44bf-bc47-df8c4026dc07	2024-01-14 11:20:41.990619+00
8b55f84b-980a-49d3-b8be-a7bf67621866	f74b5ab6-c1aa-4014-b0ab-521b10f8929c	5974a15b-28fb-4829-b6c3-b208257746e1	9771a34f-0ef2-44bf-bc47-df8c4026dc07	\N
8b55f84b-980a-49d3-b8be-a7bf67621866	f74b5ab6-c1aa-4014-b0ab-521b10f8929c	0036b0ba-15e0-4bcb-8de5-249c20d7408e	0063d3fe-d51f-415e-b02f-6652a737a47b	\N
bda0d38e-7741-4d08-b9a6-e13907d7eaca	076fd233-b919-455b-8b6e-97a72f3614ec	cb84bf66-bbdb-4272-a042-de982ca282a4	05d38aa4-8a8d-490e-91b8-8a1fd7ed4355	2024-01-14 11:20:42.157284+00
8b55f84b-980a-49d3-b8be-a7bf67621866	7c570ffb-2a55-493a-8b3a-def81d139a88	3704ac47-6248-4cce-9495-ab84cb088253	9771a34f-0ef2-44bf-bc47-df8c4026dc07	2024-01-14 11:20:42.270606+00
8b55f84b-980a-49d3-b8be-a7bf67621866	7c570ffb-2a55-493a-8b3a-def81d139a88	30f6fdab-3e8a-4f09-85f4-c475fcf5e08e	0063d3fe-d51f-415e-b02f-6652a737a47b	2024-01-14 11:20:42.285022+00
8b55f84b-980a-49d3-b8be-a7bf67621866	15513223-41fd-4ced-a93a-48ef589ed36f	10d393ba-dc75-4080-a392-3aec21b4f1d8	9771a34f-0ef2-44bf-bc47-df8c4026dc07	2024-01-14 11:20:42.402542+00
8b55f84b-980a-49d3-b8be-a7bf67621866	15513223-41fd-4ced-a93a-48ef589ed36f	feb35494-16e0-4140-a018-14ae582195fd	0063d3fe-d51f-415e-b02f-6652a737a47b	2024-01-14 11:20:42.416904+00
bda0d38e-7741-4d08-b9a6-e13907d7eaca	076fd233-b919-455b-8b6e-97a72f3614ec	c4ad58e5-97c3-4314-aac0-28d861d78869	\N	2024-01-14 11:20:42.170317+00
\.

COPY public.part_secrets (part_id, answers, hints) FROM stdin;
7818e6e0-0f1b-4a56-abd6-1efeb814ab1b	["nar"]	{"Sonbaharda olgunlaşır."}
26c644d5-752d-4ee6-97f4-f7300cb1048a	["kasa"]	{"Büyük harflere bakın.","Her sözcüğün ilk harfini alın.","Dört harfli, çelikten."}
670b46cd-8a58-4692-918f-9cc0c40bd4e1	["34", "otuz dört"]	{"Komşu sayılara bakın.","Her sayı öncekilerden doğar.","Son iki sayıyı toplayın."}
dd765c28-6ebd-4366-93e8-17466077f7b0	["liman"]	{"Başlık bir ipucu.","Sondan başlayın.","Gemiler orada bekler."}
658d2ace-c4c0-4bfc-9238-00a853e66b0d	["İzmir"]	{"Her kod bir ilin.","İlk durak İstanbul.","Saat Kulesi ve Kordon orada."}
f40c59a4-cf67-481c-b075-de4c56be0b0b	["müdür"]	{"Türk alfabesini kullanın.","Her harfi bir geri alın.","V'den önce Ü gelir."}
3aac6399-2331-4ceb-b756-be527cb76a98	[{"regex": "21[.: ]?15"}]	{"İleri giden saat, gerçek zamandan fazlasını gösterir."}
bbb96401-f703-4844-873f-b17d533dd4df	["şoför"]	{"Aşçı ile bahçıvandan biri mutlaka doğru söylüyor."}
92e22ac3-fef3-4405-9431-89cebde3510c	["12", "on iki"]	{}
27fc68c4-9b12-4d58-b4c5-250a5a98e120	["gölge"]	{}
76a4d49f-6b04-4962-ae94-acfff10f2646	[{"regex": "Van( Gölü)?"}]	{}
d9f2e4fd-6bac-4182-b5af-a61da9882ca0	["kartal"]	{}
4529a068-ab64-4bdf-a4cf-ad645f9134ae	["36", "otuz altı"]	{}
83a3d45c-5358-4058-b701-9520c40e26be	["ğ", "yumuşak g"]	{}
db56abda-c3de-4deb-bbb4-03ed1b0ea02d	["1923"]	{}
bb0339cc-14e7-4a5d-bafa-b56a1056e7ca	["Basat"]	{}
39fc32f5-d763-4bbe-9dd3-9d292720fb11	["2", "iki"]	{}
7909ef3f-bea8-4161-bf57-edefeebaa2fd	["10", "on"]	{}
cb84bf66-bbdb-4272-a042-de982ca282a4	["Çanakkale"]	{}
c4ad58e5-97c3-4314-aac0-28d861d78869	["Gümüşhane"]	{}
6ae0ec26-2f41-4557-998d-828b996efbf4	["Çanakkale"]	{}
58bddff6-8888-47a0-b648-cb4305e1b5ea	["Gümüşhane"]	{}
a68a8d06-d452-4582-9588-e90250cc4aa7	["Çanakkale"]	{}
0f40a81d-1bd7-420e-a9fa-2b35b61fe2cb	["Gümüşhane"]	{}
5974a15b-28fb-4829-b6c3-b208257746e1	[]	{}
0036b0ba-15e0-4bcb-8de5-249c20d7408e	[]	{}
8ed12bdf-c39b-4c38-8099-9be9205cea29	["İzmir"]	{Ege'de.}
ae423ed2-5fb0-4b9e-b6ee-d40595f7ab71	[{"regex": "Van( Gölü)?"}, "Tuşba"]	{}
3704ac47-6248-4cce-9495-ab84cb088253	["Çanakkale"]	{}
30f6fdab-3e8a-4f09-85f4-c475fcf5e08e	["Gümüşhane"]	{}
10d393ba-dc75-4080-a392-3aec21b4f1d8	["Çanakkale"]	{}
feb35494-16e0-4140-a018-14ae582195fd	["Gümüşhane"]	{}
3312c7fb-5f98-4db3-b280-0e44c0938aa3	["Çanakkale"]	{}
70dbe5d5-543c-44af-bad2-01d080c407df	["Gümüşhane"]	{}
f1cb8ef7-d41c-41ab-875f-761ffd9d6f13	["Çanakkale"]	{}
76502862-13c1-4671-b458-e6367772ae56	["Gümüşhane"]	{}
\.

COPY public.puzzle_parts (id, puzzle_id, "position", title, content, points_value, required_role, entries) FROM stdin;
7818e6e0-0f1b-4a56-abd6-1efeb814ab1b	5eed0000-0000-4000-8000-000000000001	1	Bilmece	Çarşıdan aldım bir tane, eve geldim bin tane.	50	\N	{}
26c644d5-752d-4ee6-97f4-f7300cb1048a	5eed0000-0000-4000-8000-000000000002	1	Çekmecedeki not	Muhasebecinin notunda şu yazıyor: “Kimse Anahtarı Sormasın Artık.” Nereye bakmalısınız?	50	\N	{}
670b46cd-8a58-4692-918f-9cc0c40bd4e1	5eed0000-0000-4000-8000-000000000002	2	Kasanın şifresi	Kapağa 2, 3, 5, 8, 13, 21 kazınmış. Şifre, dizinin sonraki sayısı.	50	\N	{}
dd765c28-6ebd-4366-93e8-17466077f7b0	5eed0000-0000-4000-8000-000000000002	3	Aynadaki adres	Kasadan çıkan zarfta tek sözcük var: NAMİL. Para nereye gitti?	50	\N	{}
658d2ace-c4c0-4bfc-9238-00a853e66b0d	5eed0000-0000-4000-8000-000000000002	4	Konteynerin rotası	Konteynerin üstünde üç plaka kodu var: 34, 35, 07. İkinci durak hangi il?	50	\N	{}
f40c59a4-cf67-481c-b075-de4c56be0b0b	5eed0000-0000-4000-8000-000000000002	5	Elebaşı	Telgraftaki her harf alfabede bir ileri kaydırılmış: NVEVS. Komplonun başında kim var?	50	\N	{}
3aac6399-2331-4ceb-b756-be527cb76a98	5eed0000-0000-4000-8000-000000000003	1	Olay yeri	Yerdeki saat 21.40'ta durmuş. Sahibi, saatin hep 25 dakika ileri olduğunu söylüyor. Olay kaçta oldu?	50	\N	{}
bbb96401-f703-4844-873f-b17d533dd4df	5eed0000-0000-4000-8000-000000000003	2	Sorgu	Aşçı “Bahçıvan yaptı”, bahçıvan “Ben yapmadım”, şoför “Ben yapmadım” diyor. Yalnız biri doğru söylüyor. Suçlu kim?	50	\N	{}
92e22ac3-fef3-4405-9431-89cebde3510c	5eed0000-0000-4000-8000-000000000004	1	1. kat	Bekçi soruyor: bir düzinede kaç tane vardır?	10	\N	{}
27fc68c4-9b12-4d58-b4c5-250a5a98e120	5eed0000-0000-4000-8000-000000000004	2	2. kat	Duvarda yazıyor: “Güneş varken peşindeyim, karanlıkta yokum.” Kim konuşuyor?	20	\N	{}
76a4d49f-6b04-4962-ae94-acfff10f2646	5eed0000-0000-4000-8000-000000000004	3	3. kat	Kapı, Türkiye'nin en büyük gölünün adıyla açılıyor.	30	\N	{}
d9f2e4fd-6bac-4182-b5af-a61da9882ca0	5eed0000-0000-4000-8000-000000000004	4	4. kat	Taşlardaki harfleri dizip bir kuş bulun: L, A, T, R, A, K.	40	\N	{}
4529a068-ab64-4bdf-a4cf-ad645f9134ae	5eed0000-0000-4000-8000-000000000004	5	5. kat	Meşale sayıları 1, 4, 9, 16, 25 diye gidiyor. Sonraki odada kaç meşale var?	50	\N	{}
83a3d45c-5358-4058-b701-9520c40e26be	5eed0000-0000-4000-8000-000000000004	6	6. kat	Türk alfabesinde hiçbir sözcüğün başında bulunmayan harf hangisidir?	60	\N	{}
db56abda-c3de-4deb-bbb4-03ed1b0ea02d	5eed0000-0000-4000-8000-000000000004	7	7. kat	Sandığın kilidinde MCMXXIII yazıyor. Hangi yıl?	70	\N	{}
bb0339cc-14e7-4a5d-bafa-b56a1056e7ca	5eed0000-0000-4000-8000-000000000004	8	8. kat	Tek gözlü dev Tepegöz'ü, Dede Korkut hikâyesinde kim yener?	80	\N	{}
39fc32f5-d763-4bbe-9dd3-9d292720fb11	5eed0000-0000-4000-8000-000000000004	9	9. kat	Dokuz altından biri hafif. Kefeli teraziyle onu kesin bulmak için en az kaç tartı gerekir?	90	\N	{}
7909ef3f-bea8-4161-bf57-edefeebaa2fd	5eed0000-0000-4000-8000-000000000004	10	10. kat	Yüz kapalı kapı var. Birinci geçişte her kapının, ikincide her ikinci kapının durumu değişiyor ve bu yüzüncü geçişe dek sürüyor. Sonunda kaç kapı açıktır?	100	\N	{}
cb84bf66-bbdb-4272-a042-de982ca282a4	076fd233-b919-455b-8b6e-97a72f3614ec	1	İl	Plakası 17 olan il?	50	\N	{}
c4ad58e5-97c3-4314-aac0-28d861d78869	076fd233-b919-455b-8b6e-97a72f3614ec	2	İl	Plakası 29 olan il?	80	\N	{}
6ae0ec26-2f41-4557-998d-828b996efbf4	30b1f81e-2b29-4538-9915-6cda0243c4b7	1	İl	Plakası 17 olan il?	50	\N	{}
58bddff6-8888-47a0-b648-cb4305e1b5ea	30b1f81e-2b29-4538-9915-6cda0243c4b7	2	İl	Plakası 29 olan il?	80	\N	{}
a68a8d06-d452-4582-9588-e90250cc4aa7	80c6f5f9-a200-4d22-93a5-e7f10b28b143	1	İl	Plakası 17 olan il?	50	\N	{}
0f40a81d-1bd7-420e-a9fa-2b35b61fe2cb	80c6f5f9-a200-4d22-93a5-e7f10b28b143	2	İl	Plakası 29 olan il?	80	\N	{}
5974a15b-28fb-4829-b6c3-b208257746e1	f74b5ab6-c1aa-4014-b0ab-521b10f8929c	1	1. bölüm	1A, 5A, 7A, 9A, 11A, 12A, 13A, 15A, 16A, 17A, 18A	50	\N	{1A,5A,7A,9A,11A,12A,13A,15A,16A,17A,18A}
0036b0ba-15e0-4bcb-8de5-249c20d7408e	f74b5ab6-c1aa-4014-b0ab-521b10f8929c	2	2. bölüm	1D, 2D, 3D, 4D, 5D, 6D, 8D, 10D, 14D	50	\N	{1D,2D,3D,4D,5D,6D,8D,10D,14D}
8ed12bdf-c39b-4c38-8099-9be9205cea29	b641f157-d9bc-4551-9825-a93cbb89eabb	1	Batı	Plakası 35 olan il?	50	\N	{}
ae423ed2-5fb0-4b9e-b6ee-d40595f7ab71	b641f157-d9bc-4551-9825-a93cbb89eabb	2	Doğu	En büyük gölümüz?	50	\N	{}
3704ac47-6248-4cce-9495-ab84cb088253	7c570ffb-2a55-493a-8b3a-def81d139a88	1	İl	Plakası 17 olan il?	50	\N	{}
30f6fdab-3e8a-4f09-85f4-c475fcf5e08e	7c570ffb-2a55-493a-8b3a-def81d139a88	2	İl	Plakası 29 olan il?	80	\N	{}
10d393ba-dc75-4080-a392-3aec21b4f1d8	15513223-41fd-4ced-a93a-48ef589ed36f	1	İl	Plakası 17 olan il?	50	\N	{}
feb35494-16e0-4140-a018-14ae582195fd	15513223-41fd-4ced-a93a-48ef589ed36f	2	İl	Plakası 29 olan il?	80	\N	{}
3312c7fb-5f98-4db3-b280-0e44c0938aa3	19e235aa-ad83-4cce-a9b2-656d3f33299d	1	İl	Plakası 17 olan il?	50	\N	{}
70dbe5d5-543c-44af-bad2-01d080c407df	19e235aa-ad83-4cce-a9b2-656d3f33299d	2	İl	Plakası 29 olan il?	80	\N	{}
f1cb8ef7-d41c-41ab-875f-761ffd9d6f13	d4242842-7300-4806-9ef3-2fd8d29dde3f	1	İl	Plakası 17 olan il?	50	\N	{}
76502862-13c1-4671-b458-e6367772ae56	d4242842-7300-4806-9ef3-2fd8d29dde3f	2	İl	Plakası 29 olan il?	80	\N	{}
\.

COPY public.puzzle_prerequisites (puzzle_id, required_id) FROM stdin;
30b1f81e-2b29-4538-9915-6cda0243c4b7	076fd233-b919-455b-8b6e-97a72f3614ec
80c6f5f9-a200-4d22-93a5-e7f10b28b143	30b1f81e-2b29-4538-9915-6cda0243c4b7
\.

COPY public.puzzles (id, title, language, is_team_puzzle, part_count, min_team_size, total_points, required_roles, dynamic_scaling, published, level_id, tournament_id, created_at) FROM stdin;
5eed0000-0000-4000-8000-000000000001	Günün Bilmecesi	tr	f	1	1	50	[null]	f	t	\N	\N	2024-01-14 11:20:39.667011+00
5eed0000-0000-4000-8000-000000000002	Şirket Komplosu	tr	t	5	1	250	[null, null, null, null, null]	t	t	\N	\N	2024-01-14 11:20:39.678802+00
5eed0000-0000-4000-8000-000000000003	Dedektif İkilisi	tr	t	2	2	100	[null, null]	f	t	\N	\N	2024-01-14 11:20:39.692431+00
5eed0000-0000-4000-8000-000000000004	Destansı Zindan	tr	t	10	10	550	[null, null, null, null, null, null, null, null, null, null]	f	t	\N	\N	2024-01-14 11:20:39.705239+00
076fd233-b919-455b-8b6e-97a72f3614ec	Biten	tr	t	2	2	130	[null, null]	f	t	\N	\N	2024-01-14 11:20:41.718089+00
30b1f81e-2b29-4538-9915-6cda0243c4b7	Süren	tr	t	2	2	130	[null, null]	t	t	\N	\N	2024-01-14 11:20:41.948729+00
80c6f5f9-a200-4d22-93a5-e7f10b28b143	Kilitli	tr	t	2	2	130	[null, null]	f	t	\N	\N	2024-01-14 11:20:42.013301+00
f74b5ab6-c1aa-4014-b0ab-521b10f8929c	Takım bulmacası	tr	t	2	1	100	[null, null]	f	t	e52f7c31-66e8-4319-b6a4-e8506780946a	\N	2024-01-14 11:20:42.033638+00
b641f157-d9bc-4551-9825-a93cbb89eabb	İki yer	tr	f	2	1	100	[null, null]	f	t	\N	\N	2024-01-14 11:20:42.091582+00
7c570ffb-2a55-493a-8b3a-def81d139a88	last year	tr	t	2	2	130	[null, null]	f	t	\N	766360e8-2c9e-4f91-86d1-dcf4a476e9fd	2024-01-14 11:20:42.186532+00
15513223-41fd-4ced-a93a-48ef589ed36f	first round	tr	t	2	2	130	[null, null]	f	t	\N	97a621a3-ad47-49bc-a9ef-7b59259bb04b	2024-01-14 11:20:42.309344+00
19e235aa-ad83-4cce-a9b2-656d3f33299d	second round	tr	t	2	2	130	[null, null]	f	t	\N	97a621a3-ad47-49bc-a9ef-7b59259bb04b	2024-01-14 11:20:42.330147+00
d4242842-7300-4806-9ef3-2fd8d29dde3f	hidden	tr	t	2	2	130	[null, null]	f	t	\N	4f324f1f-6fcd-4b7a-85ef-d17be41658f2	2024-01-14 11:20:42.431016+00
\.

COPY public.schema_history (version, name, applied_on, checksum) FROM stdin;
1	roles	2026-12-27T11:20:38.829116032Z	5991468160352364872
2	words	2026-12-27T11:20:38.829145337Z	15607384383458154537
3	levels	2026-12-27T11:20:38.829148763Z	3204793729011340176
4	players	2026-12-27T11:20:38.829152099Z	2424204333364698916
5	teams	2026-12-27T11:20:38.829154634Z	6936207869510907418
6	puzzles	2026-12-27T11:20:38.829158511Z	4770822697915543476
7	standings	2026-12-27T11:20:38.829161968Z	15833436758570099568
8	simulations	2026-12-27T11:20:38.829165023Z	10537569735398241071
\.

COPY public.simulation_batches (id, event_name, snapshot, warnings, seed, runs, runs_a_chunk, next_run, completed_runs, status, sums, report, error, created_by, created_at) FROM stdin;
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	Haftanın Takım Yarışı	{"eventName": "Haftanın Takım Yarışı", "eventStartTime": "2027-01-04T09:00:00+03:00", "timeZone": "Europe/Istanbul", "durationSeconds": 604800, "unlockPointsRequiredPerRow": 3, "activitiesById": {"easy": {"key": "kolay bulmaca", "attempts": [{"key": "solve", "rollScope": "perPlayer", "baselineTimeSeconds": 360, "varianceSeconds": 120, "outcomes": [{"weightNumerator": 9, "weightDenominator": 10, "grants": [{"dropKey": "star", "unitsMin": 1, "unitsMax": 3}]}, {"weightNumerator": 1, "weightDenominator": 10, "grants": [{"dropKey": "pencil"}]}]}]}, "hard": {"key": "zor bulmaca", "attempts": [{"key": "solve", "rollScope": "perPlayer", "baselineTimeSeconds": 900, "varianceSeconds": 300, "outcomes": [{"weightNumerator": 1, "weightDenominator": 4, "grants": [{"dropKey": "owl"}]}]}]}, "team": {"key": "takım bulmacası", "attempts": [{"key": "own part", "rollScope": "perPlayer", "baselineTimeSeconds": 1200, "varianceSeconds": 240, "outcomes": [{"weightNumerator": 1, "weightDenominator": 2, "grants": [{"dropKey": "letter"}]}]}, {"key": "whole grid", "rollScope": "perGroup", "baselineTimeSeconds": 0, "varianceSeconds": 0, "outcomes": [{"weightNumerator": 1, "weightDenominator": 6, "grants": [{"dropKey": "cup"}]}]}], "modeSupport": {"supportsSolo": false, "supportsGroup": true, "maxGroupSize": 3}, "groupScalingBands": [{"minSize": 3, "maxSize": 3, "timeMultiplier": 0.75, "probabilityMultiplier": 1.25}]}}, "rows": [{"index": 0, "tiles": [{"key": "stars", "name": "40 yıldız", "points": 1, "requiredCount": 40, "allowedActivities": [{"activityDefinitionId": "easy", "acceptedDropKeys": ["star"]}]}, {"key": "pencils", "name": "3 kalem", "points": 2, "requiredCount": 3, "allowedActivities": [{"activityDefinitionId": "easy", "acceptedDropKeys": ["pencil"]}]}, {"key": "letters", "name": "8 harf", "points": 2, "requiredCount": 8, "allowedActivities": [{"activityDefinitionId": "team", "acceptedDropKeys": ["letter"]}]}]}, {"index": 1, "tiles": [{"key": "more-stars", "name": "120 yıldız", "points": 2, "requiredCount": 120, "allowedActivities": [{"activityDefinitionId": "easy", "acceptedDropKeys": ["star"]}]}, {"key": "owls", "name": "4 baykuş", "points": 3, "requiredCount": 4, "allowedActivities": [{"activityDefinitionId": "hard", "acceptedDropKeys": ["owl"], "modifiers": [{"capabilityKey": "veteran", "timeMultiplier": 0.8}]}]}, {"key": "cup", "name": "1 kupa", "points": 3, "requiredCount": 1, "allowedActivities": [{"activityDefinitionId": "team", "acceptedDropKeys": ["cup"]}]}]}, {"index": 2, "tiles": [{"key": "more-owls", "name": "6 baykuş", "points": 5, "requiredCount": 6, "allowedActivities": [{"activityDefinitionId": "hard", "acceptedDropKeys": ["owl"], "requirementKeys": ["veteran"]}]}, {"key": "cups", "name": "3 kupa", "points": 5, "requiredCount": 3, "allowedActivities": [{"activityDefinitionId": "team", "acceptedDropKeys": ["cup"]}]}]}], "teams": [{"teamId": "evening", "teamName": "Akşamcılar", "strategyKey": "RowUnlocking", "players": [{"playerId": "evening-1", "skillTimeMultiplier": 0.9, "capabilityKeys": ["veteran"], "schedule": {"sessions": [{"dayOfWeek": 1, "startLocalTimeMinutes": 1200, "durationMinutes": 150}, {"dayOfWeek": 3, "startLocalTimeMinutes": 1200, "durationMinutes": 150}, {"dayOfWeek": 5, "startLocalTimeMinutes": 1200, "durationMinutes": 180}]}}, {"playerId": "evening-2", "skillTimeMultiplier": 1, "schedule": {"sessions": [{"dayOfWeek": 1, "startLocalTimeMinutes": 1200, "durationMinutes": 150}, {"dayOfWeek": 3, "startLocalTimeMinutes": 1230, "durationMinutes": 120}, {"dayOfWeek": 5, "startLocalTimeMinutes": 1260, "durationMinutes": 120}]}}, {"playerId": "evening-3", "skillTimeMultiplier": 1.2, "schedule": {"sessions": [{"dayOfWeek": 3, "startLocalTimeMinutes": 1200, "durationMinutes": 150}, {"dayOfWeek": 5, "startLocalTimeMinutes": 1200, "durationMinutes": 180}, {"dayOfWeek": 0, "startLocalTimeMinutes": 840, "durationMinutes": 120}]}}]}, {"teamId": "weekend", "teamName": "Hafta Sonu", "strategyKey": "Greedy", "players": [{"playerId": "weekend-1", "skillTimeMultiplier": 1, "capabilityKeys": ["veteran"], "schedule": {"sessions": [{"dayOfWeek": 6, "startLocalTimeMinutes": 600, "durationMinutes": 240}, {"dayOfWeek": 0, "startLocalTimeMinutes": 600, "durationMinutes": 240}]}}, {"playerId": "weekend-2", "skillTimeMultiplier": 1, "schedule": {"sessions": [{"dayOfWeek": 6, "startLocalTimeMinutes": 660, "durationMinutes": 210}, {"dayOfWeek": 0, "startLocalTimeMinutes": 600, "durationMinutes": 210}]}}, {"playerId": "weekend-3", "skillTimeMultiplier": 1.1, "schedule": {"sessions": [{"dayOfWeek": 2, "startLocalTimeMinutes": 480, "durationMinutes": 60}, {"dayOfWeek": 6, "startLocalTimeMinutes": 600, "durationMinutes": 180}, {"dayOfWeek": 0, "startLocalTimeMinutes": 720, "durationMinutes": 150}]}}]}]}	[]	release	100000	6250	100000	6250	running	{"runs": 6250, "teams": [{"rows": [[6250, 0], [6250, 386850764], [6225, 1321671651]], "wins": {"1": 2218, "2": 2616}, "tiles": [[6250, 272055722], [6250, 383289682], [5520, 1987039497], [337, 174397402], [3575, 754451946], [3038, 753339150], [1072, 517877866], [1356, 514210087]], "points": {"3": 3, "5": 22, "6": 405, "8": 3768, "10": 43, "11": 88, "13": 1192, "14": 6, "15": 146, "16": 175, "18": 175, "19": 68, "20": 3, "21": 154, "23": 2}, "row_reached": {"1": 25, "2": 6225}, "solo_attempts": 519002, "group_attempts": 73129, "player_seconds": [7123084, 67206120, 4959, 65335842, 121515624, 58480759, 7861700, 166300242], "tiles_completed": {"2": 3, "3": 427, "4": 3856, "5": 1260, "6": 543, "7": 159, "8": 2}}, {"rows": [[6250, 0], [6250, 2751537286], [6230, 2813258916]], "wins": {"1": 1416, "2": 2616}, "tiles": [[6150, 2696942421], [6250, 2637865994], [5076, 2677841718], [377, 202110374], [5689, 2540544717], [575, 290890655], [277, 144373203], [1350, 716995595]], "points": {"3": 2, "4": 1, "5": 17, "6": 578, "7": 68, "8": 4032, "10": 78, "11": 389, "12": 22, "13": 811, "14": 1, "15": 91, "16": 24, "17": 4, "18": 88, "19": 3, "20": 23, "21": 12, "23": 6}, "row_reached": {"1": 20, "2": 6230}, "solo_attempts": 628739, "group_attempts": 62860, "player_seconds": [8135952, 75589528, 5954682, 101033853, 96522772, 8824707, 43310442, 143707309], "tiles_completed": {"2": 3, "3": 663, "4": 4443, "5": 913, "6": 190, "7": 32, "8": 6}}]}	\N	\N	9e3666d6-3ed2-4b02-a43a-c4f524458a8a	2024-01-14 11:20:43.029548+00
7d8fa68c-210c-4856-a70b-2dda34386bc0	Haftanın Takım Yarışı	{"eventName": "Haftanın Takım Yarışı", "eventStartTime": "2027-01-04T09:00:00+03:00", "timeZone": "Europe/Istanbul", "durationSeconds": 604800, "unlockPointsRequiredPerRow": 3, "activitiesById": {"easy": {"key": "kolay bulmaca", "attempts": [{"key": "solve", "rollScope": "perPlayer", "baselineTimeSeconds": 360, "varianceSeconds": 120, "outcomes": [{"weightNumerator": 9, "weightDenominator": 10, "grants": [{"dropKey": "star", "unitsMin": 1, "unitsMax": 3}]}, {"weightNumerator": 1, "weightDenominator": 10, "grants": [{"dropKey": "pencil"}]}]}]}, "hard": {"key": "zor bulmaca", "attempts": [{"key": "solve", "rollScope": "perPlayer", "baselineTimeSeconds": 900, "varianceSeconds": 300, "outcomes": [{"weightNumerator": 1, "weightDenominator": 4, "grants": [{"dropKey": "owl"}]}]}]}, "team": {"key": "takım bulmacası", "attempts": [{"key": "own part", "rollScope": "perPlayer", "baselineTimeSeconds": 1200, "varianceSeconds": 240, "outcomes": [{"weightNumerator": 1, "weightDenominator": 2, "grants": [{"dropKey": "letter"}]}]}, {"key": "whole grid", "rollScope": "perGroup", "baselineTimeSeconds": 0, "varianceSeconds": 0, "outcomes": [{"weightNumerator": 1, "weightDenominator": 6, "grants": [{"dropKey": "cup"}]}]}], "modeSupport": {"supportsSolo": false, "supportsGroup": true, "maxGroupSize": 3}, "groupScalingBands": [{"minSize": 3, "maxSize": 3, "timeMultiplier": 0.75, "probabilityMultiplier": 1.25}]}}, "rows": [{"index": 0, "tiles": [{"key": "stars", "name": "40 yıldız", "points": 1, "requiredCount": 40, "allowedActivities": [{"activityDefinitionId": "easy", "acceptedDropKeys": ["star"]}]}, {"key": "pencils", "name": "3 kalem", "points": 2, "requiredCount": 3, "allowedActivities": [{"activityDefinitionId": "easy", "acceptedDropKeys": ["pencil"]}]}, {"key": "letters", "name": "8 harf", "points": 2, "requiredCount": 8, "allowedActivities": [{"activityDefinitionId": "team", "acceptedDropKeys": ["letter"]}]}]}, {"index": 1, "tiles": [{"key": "more-stars", "name": "120 yıldız", "points": 2, "requiredCount": 120, "allowedActivities": [{"activityDefinitionId": "easy", "acceptedDropKeys": ["star"]}]}, {"key": "owls", "name": "4 baykuş", "points": 3, "requiredCount": 4, "allowedActivities": [{"activityDefinitionId": "hard", "acceptedDropKeys": ["owl"], "modifiers": [{"capabilityKey": "veteran", "timeMultiplier": 0.8}]}]}, {"key": "cup", "name": "1 kupa", "points": 3, "requiredCount": 1, "allowedActivities": [{"activityDefinitionId": "team", "acceptedDropKeys": ["cup"]}]}]}, {"index": 2, "tiles": [{"key": "more-owls", "name": "6 baykuş", "points": 5, "requiredCount": 6, "allowedActivities": [{"activityDefinitionId": "hard", "acceptedDropKeys": ["owl"], "requirementKeys": ["veteran"]}]}, {"key": "cups", "name": "3 kupa", "points": 5, "requiredCount": 3, "allowedActivities": [{"activityDefinitionId": "team", "acceptedDropKeys": ["cup"]}]}]}], "teams": [{"teamId": "evening", "teamName": "Akşamcılar", "strategyKey": "RowUnlocking", "players": [{"playerId": "evening-1", "skillTimeMultiplier": 0.9, "capabilityKeys": ["veteran"], "schedule": {"sessions": [{"dayOfWeek": 1, "startLocalTimeMinutes": 1200, "durationMinutes": 150}, {"dayOfWeek": 3, "startLocalTimeMinutes": 1200, "durationMinutes": 150}, {"dayOfWeek": 5, "startLocalTimeMinutes": 1200, "durationMinutes": 180}]}}, {"playerId": "evening-2", "skillTimeMultiplier": 1, "schedule": {"sessions": [{"dayOfWeek": 1, "startLocalTimeMinutes": 1200, "durationMinutes": 150}, {"dayOfWeek": 3, "startLocalTimeMinutes": 1230, "durationMinutes": 120}, {"dayOfWeek": 5, "startLocalTimeMinutes": 1260, "durationMinutes": 120}]}}, {"playerId": "evening-3", "skillTimeMultiplier": 1.2, "schedule": {"sessions": [{"dayOfWeek": 3, "startLocalTimeMinutes": 1200, "durationMinutes": 150}, {"dayOfWeek": 5, "startLocalTimeMinutes": 1200, "durationMinutes": 180}, {"dayOfWeek": 0, "startLocalTimeMinutes": 840, "durationMinutes": 120}]}}]}, {"teamId": "weekend", "teamName": "Hafta Sonu", "strategyKey": "Greedy", "players": [{"playerId": "weekend-1", "skillTimeMultiplier": 1, "capabilityKeys": ["veteran"], "schedule": {"sessions": [{"dayOfWeek": 6, "startLocalTimeMinutes": 600, "durationMinutes": 240}, {"dayOfWeek": 0, "startLocalTimeMinutes": 600, "durationMinutes": 240}]}}, {"playerId": "weekend-2", "skillTimeMultiplier": 1, "schedule": {"sessions": [{"dayOfWeek": 6, "startLocalTimeMinutes": 660, "durationMinutes": 210}, {"dayOfWeek": 0, "startLocalTimeMinutes": 600, "durationMinutes": 210}]}}, {"playerId": "weekend-3", "skillTimeMultiplier": 1.1, "schedule": {"sessions": [{"dayOfWeek": 2, "startLocalTimeMinutes": 480, "durationMinutes": 60}, {"dayOfWeek": 6, "startLocalTimeMinutes": 600, "durationMinutes": 180}, {"dayOfWeek": 0, "startLocalTimeMinutes": 720, "durationMinutes": 150}]}}]}]}	[]	release	300	650	300	300	succeeded	\N	{"eventName":"Haftanın Takım Yarışı","runs":300,"seed":"release","teams":[{"teamId":"evening","teamName":"Akşamcılar","winRate":0.6,"winRateCi95":0.042158378455824486,"points":{"mean":10.266666666666667,"sd":3.770447782047385,"ci95":0.4266663322183751,"min":3,"p5":6,"p50":8,"p95":18,"max":21},"tilesCompleted":{"mean":4.43,"sd":0.8837628580663813,"ci95":0.10000718190486597,"min":2,"p5":3,"p50":4,"p95":6,"max":7},"rowReached":{"mean":1.9933333333333334,"sd":0.08151300584956361,"ci95":0.009224064950461413,"min":1,"p5":2,"p50":2,"p95":2,"max":2},"soloAttempts":{"mean":84.04},"groupAttempts":{"mean":11.373333333333333},"tiles":[{"key":"stars","name":"40 yıldız","row":0,"completionRate":1.0,"meanCompletionSeconds":43506.98,"playerHours":0.26661574074074074},{"key":"pencils","name":"3 kalem","row":0,"completionRate":1.0,"meanCompletionSeconds":64783.55333333334,"playerHours":3.160325925925926},{"key":"letters","name":"8 harf","row":0,"completionRate":0.8666666666666667,"meanCompletionSeconds":362902.7576923077,"playerHours":0.0},{"key":"more-stars","name":"120 yıldız","row":1,"completionRate":0.043333333333333335,"meanCompletionSeconds":496059.3846153846,"playerHours":2.826825925925926},{"key":"owls","name":"4 baykuş","row":1,"completionRate":0.5766666666666667,"meanCompletionSeconds":241776.95953757226,"playerHours":5.537746296296296},{"key":"cup","name":"1 kupa","row":1,"completionRate":0.5,"meanCompletionSeconds":242863.88,"playerHours":2.704549074074074},{"key":"more-owls","name":"6 baykuş","row":2,"completionRate":0.2,"meanCompletionSeconds":469652.93333333335,"playerHours":0.4003509259259259},{"key":"cups","name":"3 kupa","row":2,"completionRate":0.24333333333333335,"meanCompletionSeconds":370702.6301369863,"playerHours":7.054722222222222}],"rows":[{"index":0,"unlockRate":1.0,"meanUnlockSeconds":0.0},{"index":1,"unlockRate":1.0,"meanUnlockSeconds":65259.75},{"index":2,"unlockRate":0.9933333333333333,"meanUnlockSeconds":222191.79194630872}]},{"teamId":"weekend","teamName":"Hafta Sonu","winRate":0.4,"winRateCi95":0.04215837845582448,"points":{"mean":9.04,"sd":2.5730270553231165,"ci95":0.29116542115250627,"min":6,"p5":6,"p50":8,"p95":13,"max":23},"tilesCompleted":{"mean":4.123333333333333,"sd":0.6399118529041163,"ci95":0.07241284298423745,"min":3,"p5":3,"p50":4,"p95":5,"max":8},"rowReached":{"mean":2.0,"sd":0.0,"ci95":0.0,"min":2,"p5":2,"p50":2,"p95":2,"max":2},"soloAttempts":{"mean":100.52},"groupAttempts":{"mean":10.003333333333334},"tiles":[{"key":"stars","name":"40 yıldız","row":0,"completionRate":0.9933333333333333,"meanCompletionSeconds":438491.4496644295,"playerHours":0.27819351851851853},{"key":"pencils","name":"3 kalem","row":0,"completionRate":1.0,"meanCompletionSeconds":424334.2,"playerHours":3.528087962962963},{"key":"letters","name":"8 harf","row":0,"completionRate":0.82,"meanCompletionSeconds":526717.4512195121,"playerHours":0.21631481481481482},{"key":"more-stars","name":"120 yıldız","row":1,"completionRate":0.043333333333333335,"meanCompletionSeconds":536134.9230769231,"playerHours":4.367485185185185},{"key":"owls","name":"4 baykuş","row":1,"completionRate":0.8966666666666666,"meanCompletionSeconds":445666.93308550183,"playerHours":4.469240740740741},{"key":"cup","name":"1 kupa","row":1,"completionRate":0.11,"meanCompletionSeconds":513581.8181818182,"playerHours":0.27015185185185187},{"key":"more-owls","name":"6 baykuş","row":2,"completionRate":0.04,"meanCompletionSeconds":528139.3333333334,"playerHours":1.864237037037037},{"key":"cups","name":"3 kupa","row":2,"completionRate":0.22,"meanCompletionSeconds":531274.0303030303,"playerHours":6.486231481481481}],"rows":[{"index":0,"unlockRate":1.0,"meanUnlockSeconds":0.0},{"index":1,"unlockRate":1.0,"meanUnlockSeconds":440241.19666666666},{"index":2,"unlockRate":1.0,"meanUnlockSeconds":452539.5366666667}]}]}	\N	9ca295a5-1ca7-4a06-a097-37f1ff69be97	2024-01-14 11:20:42.936235+00
\.

COPY public.simulation_chunks (batch_id, first_run, runs, attempts, last_error, lease_until, due_at, sends) FROM stdin;
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	12500	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	18750	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	25000	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	31250	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	37500	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	43750	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	50000	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	56250	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	62500	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	68750	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	75000	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	81250	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	87500	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	93750	6250	0	\N	-infinity	2024-01-14 11:20:58.031847+00	1
ac05a0b5-656f-45f5-8082-d9362fbcd1ca	6250	6250	1	\N	2024-01-14 11:20:58.15083+00	2024-01-14 11:20:43.15083+00	0
\.

COPY public.standings (board, holder_id, points, reached_at, is_hidden) FROM stdin;
solo	0063d3fe-d51f-415e-b02f-6652a737a47b	106	2024-01-14 11:20:41.456738+00	f
teams	bda0d38e-7741-4d08-b9a6-e13907d7eaca	130	2024-01-14 11:20:42.171051+00	f
teams	8b55f84b-980a-49d3-b8be-a7bf67621866	390	2024-01-14 11:20:42.417724+00	f
solo	cc5d891a-bb1c-4cb4-8900-80d3be359f5c	106	2024-01-14 11:20:41.487313+00	t
solo 2024-01-08	0063d3fe-d51f-415e-b02f-6652a737a47b	106	2024-01-14 11:20:41.456738+00	f
teams 2024-01-08	bda0d38e-7741-4d08-b9a6-e13907d7eaca	130	2024-01-14 11:20:42.171051+00	f
teams 2024-01-08	8b55f84b-980a-49d3-b8be-a7bf67621866	390	2024-01-14 11:20:42.417724+00	f
solo 2024-01-08	cc5d891a-bb1c-4cb4-8900-80d3be359f5c	106	2024-01-14 11:20:41.487313+00	t
\.

COPY public.submissions (id, puzzle_id, part_id, team_id, user_id, entry, answer, folded, is_correct, submitted_at) FROM stdin;
f2aa5c73-5f65-4c5b-97af-744d7dbef8c1	076fd233-b919-455b-8b6e-97a72f3614ec	cb84bf66-bbdb-4272-a042-de982ca282a4	8b55f84b-980a-49d3-b8be-a7bf67621866	9771a34f-0ef2-44bf-bc47-df8c4026dc07		Çanakkale	çanakkale	t	2024-01-14 11:20:41.917082+00
b8e4f487-c789-492d-bf79-49c7dfc41446	076fd233-b919-455b-8b6e-97a72f3614ec	c4ad58e5-97c3-4314-aac0-28d861d78869	8b55f84b-980a-49d3-b8be-a7bf67621866	0063d3fe-d51f-415e-b02f-6652a737a47b		Gümüşhane	gümüşhane	t	2024-01-14 11:20:41.930979+00
3d49284f-611e-44da-a92c-7c75617aa9ed	30b1f81e-2b29-4538-9915-6cda0243c4b7	6ae0ec26-2f41-4557-998d-828b996efbf4	8b55f84b-980a-49d3-b8be-a7bf67621866	9771a34f-0ef2-44bf-bc47-df8c4026dc07		Çanakkale	çanakkale	t	2024-01-14 11:20:41.989674+00
9541da00-eb75-44de-82b0-6c0a05f04387	30b1f81e-2b29-4538-9915-6cda0243c4b7	58bddff6-8888-47a0-b648-cb4305e1b5ea	8b55f84b-980a-49d3-b8be-a7bf67621866	0063d3fe-d51f-415e-b02f-6652a737a47b		Kırklareli	kırklareli	f	2024-01-14 11:20:42.001799+00
e244fd53-4d23-4da9-87e0-238bcf83cc34	f74b5ab6-c1aa-4014-b0ab-521b10f8929c	5974a15b-28fb-4829-b6c3-b208257746e1	8b55f84b-980a-49d3-b8be-a7bf67621866	9771a34f-0ef2-44bf-bc47-df8c4026dc07	1A	KAÇ	kaç	t	2024-01-14 11:20:42.081354+00
bccded08-2dc5-414f-bcd8-175f052756a2	b641f157-d9bc-4551-9825-a93cbb89eabb	8ed12bdf-c39b-4c38-8099-9be9205cea29	\N	9771a34f-0ef2-44bf-bc47-df8c4026dc07		izmir	izmir	t	2024-01-14 11:20:42.112719+00
7815becf-01d8-44eb-92c9-a3b2558e4cdb	076fd233-b919-455b-8b6e-97a72f3614ec	cb84bf66-bbdb-4272-a042-de982ca282a4	bda0d38e-7741-4d08-b9a6-e13907d7eaca	05d38aa4-8a8d-490e-91b8-8a1fd7ed4355		Çanakkale	çanakkale	t	2024-01-14 11:20:42.156319+00
6a5896f8-c291-4a18-b7b8-7786f6c1da3d	7c570ffb-2a55-493a-8b3a-def81d139a88	3704ac47-6248-4cce-9495-ab84cb088253	8b55f84b-980a-49d3-b8be-a7bf67621866	9771a34f-0ef2-44bf-bc47-df8c4026dc07		Çanakkale	çanakkale	t	2024-01-14 11:20:42.269558+00
7c2989c9-dd5e-4934-8b04-5a82a20191d3	7c570ffb-2a55-493a-8b3a-def81d139a88	30f6fdab-3e8a-4f09-85f4-c475fcf5e08e	8b55f84b-980a-49d3-b8be-a7bf67621866	0063d3fe-d51f-415e-b02f-6652a737a47b		Gümüşhane	gümüşhane	t	2024-01-14 11:20:42.283901+00
dc28bd24-abd2-4d44-908d-b6099d4b7c51	15513223-41fd-4ced-a93a-48ef589ed36f	10d393ba-dc75-4080-a392-3aec21b4f1d8	8b55f84b-980a-49d3-b8be-a7bf67621866	9771a34f-0ef2-44bf-bc47-df8c4026dc07		Çanakkale	çanakkale	t	2024-01-14 11:20:42.401327+00
46a89d23-9638-47cc-904f-0c4361903682	15513223-41fd-4ced-a93a-48ef589ed36f	feb35494-16e0-4140-a018-14ae582195fd	8b55f84b-980a-49d3-b8be-a7bf67621866	0063d3fe-d51f-415e-b02f-6652a737a47b		Gümüşhane	gümüşhane	t	2024-01-14 11:20:42.415902+00
55f424e1-e57f-4e13-91c2-5987bfe5f8da	076fd233-b919-455b-8b6e-97a72f3614ec	c4ad58e5-97c3-4314-aac0-28d861d78869	bda0d38e-7741-4d08-b9a6-e13907d7eaca	\N		Gümüşhane	gümüşhane	t	2024-01-14 11:20:42.169332+00
\.

COPY public.team_attempts (team_id, puzzle_id, starting_size, started_at, completed_at, team_points, had_repeat_solver, is_published) FROM stdin;
8b55f84b-980a-49d3-b8be-a7bf67621866	076fd233-b919-455b-8b6e-97a72f3614ec	2	2024-01-14 11:20:41.840741+00	2024-01-14 11:20:41.93338+00	130	f	t
8b55f84b-980a-49d3-b8be-a7bf67621866	30b1f81e-2b29-4538-9915-6cda0243c4b7	2	2024-01-14 11:20:41.974721+00	\N	\N	f	f
8b55f84b-980a-49d3-b8be-a7bf67621866	f74b5ab6-c1aa-4014-b0ab-521b10f8929c	2	2024-01-14 11:20:42.059113+00	\N	\N	f	f
bda0d38e-7741-4d08-b9a6-e13907d7eaca	076fd233-b919-455b-8b6e-97a72f3614ec	2	2024-01-14 11:20:42.140259+00	2024-01-14 11:20:42.171051+00	130	f	t
8b55f84b-980a-49d3-b8be-a7bf67621866	7c570ffb-2a55-493a-8b3a-def81d139a88	2	2024-01-14 11:20:42.2515+00	2024-01-14 11:20:42.285945+00	130	f	t
8b55f84b-980a-49d3-b8be-a7bf67621866	15513223-41fd-4ced-a93a-48ef589ed36f	2	2024-01-14 11:20:42.384968+00	2024-01-14 11:20:42.417724+00	130	f	t
\.

COPY public.team_members (team_id, user_id, role, play_role, joined_at) FROM stdin;
8b55f84b-980a-49d3-b8be-a7bf67621866	9771a34f-0ef2-44bf-bc47-df8c4026dc07	admin	\N	2024-01-14 11:20:41.595302+00
bda0d38e-7741-4d08-b9a6-e13907d7eaca	05d38aa4-8a8d-490e-91b8-8a1fd7ed4355	admin	\N	2024-01-14 11:20:41.622572+00
8b55f84b-980a-49d3-b8be-a7bf67621866	0063d3fe-d51f-415e-b02f-6652a737a47b	member	gözcü	2024-01-14 11:20:41.605355+00
\.

COPY public.teams (id, name, join_code, banned, created_at) FROM stdin;
8b55f84b-980a-49d3-b8be-a7bf67621866	Takım 9771a34f	DRM324HAWW	f	2024-01-14 11:20:41.594838+00
bda0d38e-7741-4d08-b9a6-e13907d7eaca	Takım 05d38aa4	VBTGHRPDH5	f	2024-01-14 11:20:41.62254+00
\.

COPY public.tournament_entries (tournament_id, team_id, entered_at) FROM stdin;
766360e8-2c9e-4f91-86d1-dcf4a476e9fd	8b55f84b-980a-49d3-b8be-a7bf67621866	2024-01-14 11:20:42.221861+00
97a621a3-ad47-49bc-a9ef-7b59259bb04b	8b55f84b-980a-49d3-b8be-a7bf67621866	2024-01-14 11:20:42.35987+00
4f324f1f-6fcd-4b7a-85ef-d17be41658f2	8b55f84b-980a-49d3-b8be-a7bf67621866	2024-01-14 11:20:42.452445+00
\.

COPY public.tournament_rosters (tournament_id, user_id, team_id) FROM stdin;
766360e8-2c9e-4f91-86d1-dcf4a476e9fd	9771a34f-0ef2-44bf-bc47-df8c4026dc07	8b55f84b-980a-49d3-b8be-a7bf67621866
766360e8-2c9e-4f91-86d1-dcf4a476e9fd	0063d3fe-d51f-415e-b02f-6652a737a47b	8b55f84b-980a-49d3-b8be-a7bf67621866
97a621a3-ad47-49bc-a9ef-7b59259bb04b	9771a34f-0ef2-44bf-bc47-df8c4026dc07	8b55f84b-980a-49d3-b8be-a7bf67621866
97a621a3-ad47-49bc-a9ef-7b59259bb04b	0063d3fe-d51f-415e-b02f-6652a737a47b	8b55f84b-980a-49d3-b8be-a7bf67621866
4f324f1f-6fcd-4b7a-85ef-d17be41658f2	9771a34f-0ef2-44bf-bc47-df8c4026dc07	8b55f84b-980a-49d3-b8be-a7bf67621866
4f324f1f-6fcd-4b7a-85ef-d17be41658f2	0063d3fe-d51f-415e-b02f-6652a737a47b	8b55f84b-980a-49d3-b8be-a7bf67621866
\.

COPY public.tournaments (id, name, team_size, starts_at, ends_at, freeze_at, created_at) FROM stdin;
766360e8-2c9e-4f91-86d1-dcf4a476e9fd	ended	2	2024-01-14 11:20:42.228651+00	2024-01-14 11:20:42.291941+00	\N	2024-01-14 11:20:42.205315+00
97a621a3-ad47-49bc-a9ef-7b59259bb04b	running	2	2024-01-14 11:20:42.365653+00	2999-01-01 00:00:00+00	\N	2024-01-14 11:20:42.341929+00
4f324f1f-6fcd-4b7a-85ef-d17be41658f2	upcoming	2	2998-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2024-01-14 11:20:42.440865+00
\.

COPY public.users (id, name, banned, created_at) FROM stdin;
0063d3fe-d51f-415e-b02f-6652a737a47b	Oyuncu A47B	f	2024-01-14 11:20:41.437436+00
9771a34f-0ef2-44bf-bc47-df8c4026dc07	Birinci Oyuncu	f	2024-01-14 11:20:41.498434+00
05d38aa4-8a8d-490e-91b8-8a1fd7ed4355	Oyuncu 4355	f	2024-01-14 11:20:41.621552+00
cc5d891a-bb1c-4cb4-8900-80d3be359f5c	Oyuncu 9F5C	t	2024-01-14 11:20:41.470488+00
\.

COPY public.word_list_revision (is_only_row, revision) FROM stdin;
t	ca7b49b2-09cf-41be-9d91-5db4c4f1bbcd
\.

COPY public.word_usage (word_id, used_count, last_used_at, last_tick_number, cooldown_until, locked) FROM stdin;
f1f2e72e-c8a4-4454-88e6-94e03fa8c547	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
6c829efa-e8ca-4bba-98c8-89b9609274b0	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
ecbb283a-5322-4dbc-acd8-5c218209940b	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
35875d07-49d3-4365-a51a-4b77bacfaaf8	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
f83c7f38-fd8a-4d98-bab4-c3a0438ceff3	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
2474b1fa-3c79-4546-a959-dfac69726e33	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
11e10416-2a7b-4876-9838-664a15930be2	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
966de380-cb23-4d9a-9e8c-77b238a61ec3	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
73cfae62-443c-4e24-9ac7-d15adb79d748	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
ee2d51cd-afae-4315-8e2e-8cede7853529	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
7175c63f-5ef4-438c-8532-f3c1454eb3da	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
c172f89a-88d2-4c57-80dc-ec7caf7628cd	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
aa5f50f2-de1c-4b0c-a368-3bbd62dde8b6	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
5dcc4e99-20a4-4011-8c14-ae7396d8c56f	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
f4cbdf82-8dab-477e-818b-baa671d9bb1b	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
df7c7329-320e-4b28-9d69-5aa017c77b07	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
d1870d6f-13e1-4bdd-8bff-3e50b0cf9598	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
ab1ec145-7646-4294-9d0a-41182b19820b	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
10dad439-c702-428a-a936-e1df7e0a9866	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
7da52c03-8beb-417a-b2cf-d5e57184962b	1	2024-01-14 11:20:39.867413+00	1	2024-02-13 11:20:39.867413+00	f
e5d09bb8-97af-494b-aa43-d9acdad0ec9e	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
513d3ebf-a89f-498f-a839-41c92e4c8c1c	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
1be5e525-d64d-4293-90ec-5a040a9c9408	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
4d59f798-0842-41df-b2e6-ebd3d2e62188	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
8c249eec-925b-473e-8c77-71eee7d9bb52	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
1b35f9e1-44fe-4cc6-a2c6-c388d3341e45	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
63b4b6ad-9ffc-46e3-b919-230e3c8c2a03	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
6404b5d3-2c26-436d-a1d9-759e34da04e6	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
b8763de6-1f2b-4708-91cc-f82710d43b75	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
54060ce4-98d2-4518-b16d-ea79a21c757d	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
c4a29443-2e58-4f28-8e50-278707a4fd88	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
b2f8fcea-12ec-4203-8315-b80aeef406a6	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
78e91ba2-39f3-450f-9052-e9b8fc39762a	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
f625cf9c-a958-46eb-93bf-09509cb4341b	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
c44a5e8b-4fef-443f-8b9f-85ca0ddcac67	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
612323fd-55ff-45f6-8998-5dce81f07963	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
13cc950f-d95f-4a47-8b84-f4ab0e3787ab	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
a9384f9f-5c38-44f8-b78a-b00d0985eff4	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
115d53b0-75a6-4922-951a-e987e1fdb96b	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
cc8f3653-9ade-4ade-b00a-e493e3fcb0c6	1	2024-01-14 11:20:40.160417+00	2	2024-02-13 11:20:40.160417+00	f
6c52ee0a-b3f3-4ef9-b0a6-031ca7d0c90a	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
10a6d42c-ed27-4222-b876-485f7609dd5b	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
429fe2c9-51d3-46ef-a127-b224f2d2b45c	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
9fbfe827-3907-4e04-921c-10b8050306bf	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
0c6cc035-af67-4368-b984-b6f8b4c8d712	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
fe9a5d5f-c514-4f77-9964-6d1a301122c0	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
3734a8b9-3848-42d7-9eb0-19f34aae29c0	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
d2b11adb-04d9-4b3e-acdd-9eb6551b7314	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
28454497-4230-4a0c-8666-78709f051c04	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
5cf90e60-1bf9-4cab-8633-81b7ced12da6	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
6725e0c1-f614-4271-adcb-82a009f152b3	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
c6d6f606-5d0f-49dd-b179-5c90b28453c6	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
ca1f709a-e594-4f2a-9971-345928f91f89	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
aa87cc98-37b5-45bf-b167-d86ea61978c7	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
09a2c7af-8884-46b1-b3f1-ba00f560bdce	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
4bf7b302-06ba-4b94-84bb-9a46cf361dac	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
975252d7-45cf-4d87-b7fd-b0f8889edcd4	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
9e06d377-3dfa-4db6-9050-ce83112833a7	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
678c7baf-b00e-4af2-8126-54ef22061532	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
fc25e661-4636-4005-9f9f-269b0fb09015	1	2024-01-14 11:20:40.440916+00	3	2024-02-13 11:20:40.440916+00	f
ffec81da-2c1e-45c4-8497-68cb08ccd26a	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
4de2c77a-6b2b-4972-ac4f-580442f3f8d9	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
22a11c31-d793-46a6-a8bf-206e9621d81b	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
b25750ad-81cc-4286-9d68-de1082fe22bf	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
74b220e6-4406-4d9e-b26e-a49ffb225a6e	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
c13531ce-1b36-456b-9093-e42784ba5f22	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
36c3c813-4a14-44ab-bb80-b18c8713fdb6	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
286f1b3b-f6e9-405f-ae3a-1bfe28bb10aa	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
25f210ef-b5fa-48fc-bd84-3d23796b9642	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
300efb3c-f50e-4412-83f7-eec73fc701b0	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
07480b58-4149-4654-827f-c00b0ce53fb8	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
67b1bc36-0b6e-4e55-9a74-9224e53d4650	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
7be8dd14-b6eb-4635-a1f9-9d70ead7c3a0	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
28c9cd71-6e14-4717-b303-6e653e671d65	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
792a9dd2-dd1c-4f5d-8113-55604a98d427	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
d4a909e9-50d6-4c0e-b555-94c576c7c9e3	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
d2df2b3b-e7aa-4871-b149-5291becc29f8	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
55a065ae-a97d-487f-90e4-539ee282e109	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
449fc7f8-268e-41cc-a8b3-0df2f2ea0397	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
3aec4d49-8add-4a6c-a410-47592b1c05de	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
25365597-e258-46e4-826c-85fbfe347a6e	1	2024-01-14 11:20:40.709103+00	4	2024-02-13 11:20:40.709103+00	f
6763e6fb-53b7-48f2-875e-4315b12b888d	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
bbf8e48f-16cb-4b15-b182-11dceea5b719	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
3d76b623-2439-486f-ba1c-41e6040ece80	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
d36c4a4f-be32-4306-b840-7339275ce10d	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
471a912d-a63c-4edb-b2fe-0de1f37f3a62	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
afd17230-d88a-492a-a938-fedda1d6406a	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
61783f96-f3cd-42d5-99b4-e84e2fde07ae	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
c17bed0e-e72f-4fda-b22b-b932bbaf9f34	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
3678abdb-8452-44a9-85b7-a37172537535	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
5a3a85eb-8dc1-4541-99f1-c1af4a8ad832	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
633ca28a-0856-4598-8e1d-6d225e49994c	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
a600f944-6210-4f0b-8832-35edf73f16b9	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
0e28f149-0cb0-4860-ae2c-5c87ae19315a	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
34d37b5a-8db8-4d4a-843d-f52f69915b55	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
b99c3308-0287-4bdf-af3f-12918b0c29a2	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
0b6106ba-290d-446f-83ba-10776fc6aec4	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
5f005d34-743d-43c2-acfd-de1e2f2322ca	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
7b78fd2c-d6f8-41f7-aeda-1ce42ee1f8d1	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
c48a6503-7fbd-471d-b4ca-5fc380fec415	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
a50550d1-11d1-4841-8975-7f6f5281e34d	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
f5bbedc6-9c66-459f-b645-085aa7d48d9d	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
3ac7e0e6-c742-4d18-b6a8-f879a44f604f	1	2024-01-14 11:20:40.982579+00	5	2024-02-13 11:20:40.982579+00	f
f2128c96-037c-4b51-a852-44835f62f7d7	0	\N	\N	\N	t
\.

COPY public.words (id, language, word, length, difficulty, difficulty_is_guessed, freq_score, tags, definition, clue_source, clue_sought_at, created_at) FROM stdin;
0b6106ba-290d-446f-83ba-10776fc6aec4	tr	AÇIKÇA	6	easy	f	\N	[]	Gizlemeden	llm	\N	2024-01-14 11:20:38.956227+00
bbf8e48f-16cb-4b15-b182-11dceea5b719	tr	ADAÇAYI	7	easy	f	\N	[]	Demlenip içilen kokulu ot	llm	\N	2024-01-14 11:20:38.956227+00
0e28f149-0cb0-4860-ae2c-5c87ae19315a	tr	ADANA	5	easy	f	\N	[]	Kebabıyla ünlü Çukurova ili	llm	\N	2024-01-14 11:20:38.956227+00
ab1ec145-7646-4294-9d0a-41182b19820b	tr	AL	2	easy	f	\N	[]	Bayrağımızın rengi	llm	\N	2024-01-14 11:20:38.956227+00
10a6d42c-ed27-4222-b876-485f7609dd5b	tr	ALABALIK	8	easy	f	\N	[]	Soğuk derelerin benekli yüzücüsü	llm	\N	2024-01-14 11:20:38.956227+00
513d3ebf-a89f-498f-a839-41c92e4c8c1c	tr	ALAKADAR	8	hard	f	\N	[]	İlgili, ilişkili	llm	\N	2024-01-14 11:20:38.956227+00
35875d07-49d3-4365-a51a-4b77bacfaaf8	tr	ALAY	4	easy	f	\N	[]	Biriyle dalga geçme	llm	\N	2024-01-14 11:20:38.956227+00
b25750ad-81cc-4286-9d68-de1082fe22bf	tr	ALIK	4	medium	f	\N	[]	Bön, şaşkın	llm	\N	2024-01-14 11:20:38.956227+00
9e06d377-3dfa-4db6-9050-ce83112833a7	tr	ALIN	4	easy	f	\N	[]	Kaşlarla saçlar arası	llm	\N	2024-01-14 11:20:38.956227+00
aa87cc98-37b5-45bf-b167-d86ea61978c7	tr	AMA	3	easy	f	\N	[]	Fakat	llm	\N	2024-01-14 11:20:38.956227+00
2474b1fa-3c79-4546-a959-dfac69726e33	tr	AMAN	4	easy	f	\N	[]	Bıkınca ya da korkunca söylenir	llm	\N	2024-01-14 11:20:38.956227+00
7be8dd14-b6eb-4635-a1f9-9d70ead7c3a0	tr	AMELİYAT	8	easy	f	\N	[]	Cerrahın yaptığı iş	llm	\N	2024-01-14 11:20:38.956227+00
a9384f9f-5c38-44f8-b78a-b00d0985eff4	tr	ANANAS	6	easy	f	\N	[]	Tepesi yapraklı tropik meyve	llm	\N	2024-01-14 11:20:38.956227+00
28454497-4230-4a0c-8666-78709f051c04	tr	ANI	3	easy	f	\N	[]	Hatıra	llm	\N	2024-01-14 11:20:38.956227+00
8c249eec-925b-473e-8c77-71eee7d9bb52	tr	ANLIK	5	medium	f	\N	[]	Göz açıp kapayana dek süren	llm	\N	2024-01-14 11:20:38.956227+00
c6d6f606-5d0f-49dd-b179-5c90b28453c6	tr	ARABESK	7	medium	f	\N	[]	Kederli, Doğu ezgili müzik türü	llm	\N	2024-01-14 11:20:38.956227+00
aa5f50f2-de1c-4b0c-a368-3bbd62dde8b6	tr	ARALAMAK	8	medium	f	\N	[]	Kapıyı azıcık açmak	llm	\N	2024-01-14 11:20:38.956227+00
6c829efa-e8ca-4bba-98c8-89b9609274b0	tr	ARALIK	6	easy	f	\N	[]	Yılın son ayı	llm	\N	2024-01-14 11:20:38.956227+00
78e91ba2-39f3-450f-9052-e9b8fc39762a	tr	ARAMA	5	easy	f	\N	[]	Telefonla yapılan çağrı	llm	\N	2024-01-14 11:20:38.956227+00
3678abdb-8452-44a9-85b7-a37172537535	tr	ARKA	4	easy	f	\N	[]	Ön karşıtı	llm	\N	2024-01-14 11:20:38.956227+00
df7c7329-320e-4b28-9d69-5aa017c77b07	tr	ASIK	4	medium	f	\N	[]	Somurtkan	llm	\N	2024-01-14 11:20:38.956227+00
afd17230-d88a-492a-a938-fedda1d6406a	tr	ASKERİ	6	medium	f	\N	[]	Orduyla ilgili	llm	\N	2024-01-14 11:20:38.956227+00
55a065ae-a97d-487f-90e4-539ee282e109	tr	ATMA	4	easy	f	\N	[]	Fırlatma	llm	\N	2024-01-14 11:20:38.956227+00
c44a5e8b-4fef-443f-8b9f-85ca0ddcac67	tr	AVAZ	4	medium	f	\N	[]	Yüksek ses, nara	llm	\N	2024-01-14 11:20:38.956227+00
300efb3c-f50e-4412-83f7-eec73fc701b0	tr	AYA	3	medium	f	\N	[]	Avuç içi	llm	\N	2024-01-14 11:20:38.956227+00
c13531ce-1b36-456b-9093-e42784ba5f22	tr	AYAKTA	6	easy	f	\N	[]	Oturmadan, dikilerek	llm	\N	2024-01-14 11:20:38.956227+00
c48a6503-7fbd-471d-b4ca-5fc380fec415	tr	AYAR	4	medium	f	\N	[]	Altının saflık derecesi	llm	\N	2024-01-14 11:20:38.956227+00
25f210ef-b5fa-48fc-bd84-3d23796b9642	tr	AYNA	4	easy	f	\N	[]	Bakınca kendimizi görürüz	llm	\N	2024-01-14 11:20:38.956227+00
c4a29443-2e58-4f28-8e50-278707a4fd88	tr	AZ	2	easy	f	\N	[]	Çok karşıtı	llm	\N	2024-01-14 11:20:38.956227+00
ecbb283a-5322-4dbc-acd8-5c218209940b	tr	BAL	3	easy	f	\N	[]	Petekteki tatlı	llm	\N	2024-01-14 11:20:38.956227+00
b2f8fcea-12ec-4203-8315-b80aeef406a6	tr	BALERİN	7	easy	f	\N	[]	Parmak ucunda dans eden kadın	llm	\N	2024-01-14 11:20:38.956227+00
1b35f9e1-44fe-4cc6-a2c6-c388d3341e45	tr	BASAMAK	7	easy	f	\N	[]	Merdivenin her adımı	llm	\N	2024-01-14 11:20:38.956227+00
b99c3308-0287-4bdf-af3f-12918b0c29a2	tr	BAŞARMAK	8	easy	f	\N	[]	Üstesinden gelmek	llm	\N	2024-01-14 11:20:38.956227+00
ffec81da-2c1e-45c4-8497-68cb08ccd26a	tr	BATERİ	6	easy	f	\N	[]	Davul ve zil takımı	llm	\N	2024-01-14 11:20:38.956227+00
67b1bc36-0b6e-4e55-9a74-9224e53d4650	tr	BEYANAT	7	medium	f	\N	[]	Demeç	llm	\N	2024-01-14 11:20:38.956227+00
429fe2c9-51d3-46ef-a127-b224f2d2b45c	tr	ÇABA	4	easy	f	\N	[]	Gayret	llm	\N	2024-01-14 11:20:38.956227+00
5f005d34-743d-43c2-acfd-de1e2f2322ca	tr	DAMA	4	easy	f	\N	[]	Kareli tahtada taş atlatma oyunu	llm	\N	2024-01-14 11:20:38.956227+00
4de2c77a-6b2b-4972-ac4f-580442f3f8d9	tr	EMANET	6	easy	f	\N	[]	Korunsun diye birine bırakılan	llm	\N	2024-01-14 11:20:38.956227+00
b03a607e-d072-4b51-a4a6-cd7c27d0beaa	tr	EMAR	4	medium	f	\N	[]	Manyetik rezonansın kısa söylenişi	llm	\N	2024-01-14 11:20:38.956227+00
792a9dd2-dd1c-4f5d-8113-55604a98d427	tr	ENİK	4	medium	f	\N	[]	Köpek yavrusu	llm	\N	2024-01-14 11:20:38.956227+00
deacbdb3-54ee-48a4-9fc6-b6bc490b7d88	tr	ERİK	4	easy	f	\N	[]	Can ve papaz türleri olan meyve	llm	\N	2024-01-14 11:20:38.956227+00
a50550d1-11d1-4841-8975-7f6f5281e34d	tr	GRİ	3	easy	f	\N	[]	Kül rengi	llm	\N	2024-01-14 11:20:38.956227+00
f83c7f38-fd8a-4d98-bab4-c3a0438ceff3	tr	HAMARAT	7	medium	f	\N	[]	Ev işinde çalışkan, becerikli	llm	\N	2024-01-14 11:20:38.956227+00
d36c4a4f-be32-4306-b840-7339275ce10d	tr	HARÇ	4	medium	f	\N	[]	Duvarcının kumlu çimento karışımı	llm	\N	2024-01-14 11:20:38.956227+00
a600f944-6210-4f0b-8832-35edf73f16b9	tr	HAŞA	4	medium	f	\N	[]	Asla anlamında bir ret sözü	llm	\N	2024-01-14 11:20:38.956227+00
63b4b6ad-9ffc-46e3-b919-230e3c8c2a03	tr	İKNA	4	easy	f	\N	[]	İnandırma, razı etme	llm	\N	2024-01-14 11:20:38.956227+00
678c7baf-b00e-4af2-8126-54ef22061532	tr	İMA	3	medium	f	\N	[]	Üstü kapalı anlatma	llm	\N	2024-01-14 11:20:38.956227+00
b8763de6-1f2b-4708-91cc-f82710d43b75	tr	İSE	3	easy	f	\N	[]	Koşul bildiren söz	llm	\N	2024-01-14 11:20:38.956227+00
449fc7f8-268e-41cc-a8b3-0df2f2ea0397	tr	İTALYA	6	easy	f	\N	[]	Haritada çizmeye benzeyen ülke	llm	\N	2024-01-14 11:20:38.956227+00
6763e6fb-53b7-48f2-875e-4315b12b888d	tr	KABADAYI	8	medium	f	\N	[]	Mahallenin bıçkın delikanlısı	llm	\N	2024-01-14 11:20:38.956227+00
ca1f709a-e594-4f2a-9971-345928f91f89	tr	KABARMAK	8	easy	f	\N	[]	Mayalı hamur gibi şişmek	llm	\N	2024-01-14 11:20:38.956227+00
5cf90e60-1bf9-4cab-8633-81b7ced12da6	tr	KAÇ	3	easy	f	\N	[]	Sayı soran söz	llm	\N	2024-01-14 11:20:38.956227+00
3734a8b9-3848-42d7-9eb0-19f34aae29c0	tr	KANAMA	6	easy	f	\N	[]	Yaraya bez bastırılarak durdurulur	llm	\N	2024-01-14 11:20:38.956227+00
966de380-cb23-4d9a-9e8c-77b238a61ec3	tr	KANAMAK	7	easy	f	\N	[]	Yaradan kırmızı sıvı akmak	llm	\N	2024-01-14 11:20:38.956227+00
115d53b0-75a6-4922-951a-e987e1fdb96b	tr	KAR	3	easy	f	\N	[]	Lapa lapa yağar	llm	\N	2024-01-14 11:20:38.956227+00
c172f89a-88d2-4c57-80dc-ec7caf7628cd	tr	KARALAMA	8	medium	f	\N	[]	Müsvedde	llm	\N	2024-01-14 11:20:38.956227+00
6c52ee0a-b3f3-4ef9-b0a6-031ca7d0c90a	tr	KARAMELA	8	medium	f	\N	[]	Yanık şekerden yapılan şekerleme	llm	\N	2024-01-14 11:20:38.956227+00
f1f2e72e-c8a4-4454-88e6-94e03fa8c547	tr	KARASAL	7	medium	f	\N	[]	Denizden uzak yerlerin iklimi	llm	\N	2024-01-14 11:20:38.956227+00
e5d09bb8-97af-494b-aa43-d9acdad0ec9e	tr	KARAVANA	8	medium	f	\N	[]	Asker yemeği	llm	\N	2024-01-14 11:20:38.956227+00
d4a909e9-50d6-4c0e-b555-94c576c7c9e3	tr	KAS	3	easy	f	\N	[]	Pazıyı şişiren doku	llm	\N	2024-01-14 11:20:38.956227+00
73cfae62-443c-4e24-9ac7-d15adb79d748	tr	KASE	4	easy	f	\N	[]	Çorba çanağı	llm	\N	2024-01-14 11:20:38.956227+00
54060ce4-98d2-4518-b16d-ea79a21c757d	tr	KASK	4	easy	f	\N	[]	Motosikletçinin koruyucu başlığı	llm	\N	2024-01-14 11:20:38.956227+00
633ca28a-0856-4598-8e1d-6d225e49994c	tr	KAT	3	easy	f	\N	[]	Asansörün durduğu her yer	llm	\N	2024-01-14 11:20:38.956227+00
25365597-e258-46e4-826c-85fbfe347a6e	tr	KAVANOZ	7	easy	f	\N	[]	Cam reçel kabı	llm	\N	2024-01-14 11:20:38.956227+00
7da52c03-8beb-417a-b2cf-d5e57184962b	tr	KEP	3	easy	f	\N	[]	Mezuniyette havaya atılır	llm	\N	2024-01-14 11:20:38.956227+00
d2b11adb-04d9-4b3e-acdd-9eb6551b7314	tr	KINA	4	easy	f	\N	[]	Düğünden önce gelinin eline yakılır	llm	\N	2024-01-14 11:20:38.956227+00
612323fd-55ff-45f6-8998-5dce81f07963	tr	Kİ	2	easy	f	\N	[]	Ayrı yazılan bir bağlaç	llm	\N	2024-01-14 11:20:38.956227+00
4d59f798-0842-41df-b2e6-ebd3d2e62188	tr	KRAL	4	easy	f	\N	[]	Taç giyen hükümdar	llm	\N	2024-01-14 11:20:38.956227+00
07480b58-4149-4654-827f-c00b0ce53fb8	tr	LAV	3	easy	f	\N	[]	Yanardağdan akan kızgın madde	llm	\N	2024-01-14 11:20:38.956227+00
13cc950f-d95f-4a47-8b84-f4ab0e3787ab	tr	MADENİ	6	medium	f	\N	[]	Metalden yapılmış	llm	\N	2024-01-14 11:20:38.956227+00
d1870d6f-13e1-4bdd-8bff-3e50b0cf9598	tr	MAKARA	6	easy	f	\N	[]	İplik sarılan silindir	llm	\N	2024-01-14 11:20:38.956227+00
c17bed0e-e72f-4fda-b22b-b932bbaf9f34	tr	MANGAL	6	easy	f	\N	[]	Piknikte et pişirilen ocak	llm	\N	2024-01-14 11:20:38.956227+00
9fbfe827-3907-4e04-921c-10b8050306bf	tr	MASMAVİ	7	easy	f	\N	[]	Bulutsuz gök renginde	llm	\N	2024-01-14 11:20:38.956227+00
5a3a85eb-8dc1-4541-99f1-c1af4a8ad832	tr	ME	2	easy	f	\N	[]	Kuzu sesi	llm	\N	2024-01-14 11:20:38.956227+00
61783f96-f3cd-42d5-99b4-e84e2fde07ae	tr	NAKARAT	7	easy	f	\N	[]	Şarkının yinelenen bölümü	llm	\N	2024-01-14 11:20:38.956227+00
5dcc4e99-20a4-4011-8c14-ae7396d8c56f	tr	NAL	3	easy	f	\N	[]	Atın ayağına çakılan demir	llm	\N	2024-01-14 11:20:38.956227+00
7b78fd2c-d6f8-41f7-aeda-1ce42ee1f8d1	tr	NAR	3	easy	f	\N	[]	Çarşıdan aldım bir tane, eve geldim bin tane	llm	\N	2024-01-14 11:20:38.956227+00
6404b5d3-2c26-436d-a1d9-759e34da04e6	tr	NAZ	3	easy	f	\N	[]	İstemez görünüp yalvartma	llm	\N	2024-01-14 11:20:38.956227+00
74b220e6-4406-4d9e-b26e-a49ffb225a6e	tr	NİL	3	easy	f	\N	[]	Mısır'a hayat veren ırmak	llm	\N	2024-01-14 11:20:38.956227+00
ee2d51cd-afae-4315-8e2e-8cede7853529	tr	RAP	3	easy	f	\N	[]	Asker adımının sesi	llm	\N	2024-01-14 11:20:38.956227+00
d2df2b3b-e7aa-4871-b149-5291becc29f8	tr	RE	2	easy	f	\N	[]	Do'dan sonraki nota	llm	\N	2024-01-14 11:20:38.956227+00
f625cf9c-a958-46eb-93bf-09509cb4341b	tr	SAKALLI	7	easy	f	\N	[]	Çenesi tıraşsız	llm	\N	2024-01-14 11:20:38.956227+00
0c6cc035-af67-4368-b984-b6f8b4c8d712	tr	SAKATAT	7	medium	f	\N	[]	Ciğer, işkembe gibi etler	llm	\N	2024-01-14 11:20:38.956227+00
6725e0c1-f614-4271-adcb-82a009f152b3	tr	SALATA	6	easy	f	\N	[]	Marul, domates ve limonla yapılır	llm	\N	2024-01-14 11:20:38.956227+00
09a2c7af-8884-46b1-b3f1-ba00f560bdce	tr	SANI	4	medium	f	\N	[]	Zan	llm	\N	2024-01-14 11:20:38.956227+00
10dad439-c702-428a-a936-e1df7e0a9866	tr	SATHİ	5	hard	f	\N	[]	Yüzeysel	llm	\N	2024-01-14 11:20:38.956227+00
1be5e525-d64d-4293-90ec-5a040a9c9408	tr	SEMAZEN	7	medium	f	\N	[]	Dönen Mevlevi dervişi	llm	\N	2024-01-14 11:20:38.956227+00
471a912d-a63c-4edb-b2fe-0de1f37f3a62	tr	ŞUA	3	hard	f	\N	[]	Eski dilde ışın	llm	\N	2024-01-14 11:20:38.956227+00
fc25e661-4636-4005-9f9f-269b0fb09015	tr	TAKIM	5	easy	f	\N	[]	Ekip	llm	\N	2024-01-14 11:20:38.956227+00
11e10416-2a7b-4876-9838-664a15930be2	tr	TAKİPÇİ	7	easy	f	\N	[]	Sosyal medyada hesabı izleyen	llm	\N	2024-01-14 11:20:38.956227+00
36c3c813-4a14-44ab-bb80-b18c8713fdb6	tr	TAMAM	5	easy	f	\N	[]	Peki, olur	llm	\N	2024-01-14 11:20:38.956227+00
28c9cd71-6e14-4717-b303-6e653e671d65	tr	TANILAMA	8	hard	f	\N	[]	Teşhis koyma	llm	\N	2024-01-14 11:20:38.956227+00
286f1b3b-f6e9-405f-ae3a-1bfe28bb10aa	tr	TASASIZ	7	medium	f	\N	[]	Gamsız	llm	\N	2024-01-14 11:20:38.956227+00
3d76b623-2439-486f-ba1c-41e6040ece80	tr	TAŞIMAK	7	easy	f	\N	[]	Yükü alıp götürmek	llm	\N	2024-01-14 11:20:38.956227+00
4bf7b302-06ba-4b94-84bb-9a46cf361dac	tr	TELA	4	hard	f	\N	[]	Yakayı dik tutan ara kumaş	llm	\N	2024-01-14 11:20:38.956227+00
3ac7e0e6-c742-4d18-b6a8-f879a44f604f	tr	TELAŞ	5	easy	f	\N	[]	Heyecanlı acele	llm	\N	2024-01-14 11:20:38.956227+00
fe9a5d5f-c514-4f77-9964-6d1a301122c0	tr	TERS	4	easy	f	\N	[]	Düzün karşıtı	llm	\N	2024-01-14 11:20:38.956227+00
34d37b5a-8db8-4d4a-843d-f52f69915b55	tr	US	2	medium	f	\N	[]	Akıl	llm	\N	2024-01-14 11:20:38.956227+00
975252d7-45cf-4d87-b7fd-b0f8889edcd4	tr	VAN	3	easy	f	\N	[]	En büyük gölümüz	llm	\N	2024-01-14 11:20:38.956227+00
3aec4d49-8add-4a6c-a410-47592b1c05de	tr	YAN	3	easy	f	\N	[]	Sağ ya da sol taraf	llm	\N	2024-01-14 11:20:38.956227+00
f4cbdf82-8dab-477e-818b-baa671d9bb1b	tr	YANİ	4	easy	f	\N	[]	Demek ki, kısacası	llm	\N	2024-01-14 11:20:38.956227+00
22a11c31-d793-46a6-a8bf-206e9621d81b	tr	YENİ	4	easy	f	\N	[]	Eskinin karşıtı	llm	\N	2024-01-14 11:20:38.956227+00
f5bbedc6-9c66-459f-b645-085aa7d48d9d	tr	YIKAMAK	7	easy	f	\N	[]	Su ve sabunla temizlemek	llm	\N	2024-01-14 11:20:38.956227+00
cc8f3653-9ade-4ade-b00a-e493e3fcb0c6	tr	ZEKA	4	easy	f	\N	[]	Anlama ve kavrama gücü	llm	\N	2024-01-14 11:20:38.956227+00
7175c63f-5ef4-438c-8532-f3c1454eb3da	tr	KABAHAT	7	easy	f	\N	[]	Küçük suç, kusur (2)	manual	\N	2024-01-14 11:20:38.956227+00
f2128c96-037c-4b51-a852-44835f62f7d7	tr	ZZZKARE	7	expert	f	\N	["deneme"]	Bir deneme	manual	\N	2024-01-14 11:20:42.479067+00
\.

SELECT pg_catalog.setval('public.level_sort_order', 3, true);

ALTER TABLE ONLY public.part_assignments
    ADD CONSTRAINT a_part_has_one_assignee PRIMARY KEY (team_id, part_id);

ALTER TABLE ONLY public.tournament_rosters
    ADD CONSTRAINT a_user_enters_once PRIMARY KEY (tournament_id, user_id);

ALTER TABLE ONLY public.awards
    ADD CONSTRAINT awarded_once UNIQUE NULLS NOT DISTINCT (user_id, puzzle_id, level_id);

ALTER TABLE ONLY public.daily_levels
    ADD CONSTRAINT daily_levels_pkey PRIMARY KEY (day);

ALTER TABLE ONLY public.difficulty_profiles
    ADD CONSTRAINT difficulty_profiles_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.forgotten_finishes
    ADD CONSTRAINT forgotten_finishes_pkey PRIMARY KEY (user_id, puzzle_id);

ALTER TABLE ONLY public.generation_jobs
    ADD CONSTRAINT generation_jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.level_history
    ADD CONSTRAINT level_history_pkey PRIMARY KEY (level_id, version);

ALTER TABLE ONLY public.level_progress
    ADD CONSTRAINT level_progress_pkey PRIMARY KEY (user_id, level_id);

ALTER TABLE ONLY public.level_words
    ADD CONSTRAINT level_words_pkey PRIMARY KEY (level_id, direction, number);

ALTER TABLE ONLY public.level_words
    ADD CONSTRAINT level_words_word_id_level_id_key UNIQUE (word_id, level_id);

ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_solution_hash_key UNIQUE (solution_hash);

ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_sort_order_key UNIQUE (sort_order);

ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_tick_minute_key UNIQUE (tick_minute);

ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_tick_number_key UNIQUE (tick_number);

ALTER TABLE ONLY public.loaded_seeds
    ADD CONSTRAINT loaded_seeds_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.part_secrets
    ADD CONSTRAINT part_secrets_pkey PRIMARY KEY (part_id);

ALTER TABLE ONLY public.puzzle_parts
    ADD CONSTRAINT puzzle_parts_id_puzzle_id_key UNIQUE (id, puzzle_id);

ALTER TABLE ONLY public.puzzle_parts
    ADD CONSTRAINT puzzle_parts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.puzzle_parts
    ADD CONSTRAINT puzzle_parts_puzzle_id_position_key UNIQUE (puzzle_id, "position");

ALTER TABLE ONLY public.puzzle_prerequisites
    ADD CONSTRAINT puzzle_prerequisites_pkey PRIMARY KEY (puzzle_id, required_id);

ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.schema_history
    ADD CONSTRAINT schema_history_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.simulation_batches
    ADD CONSTRAINT simulation_batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.simulation_chunks
    ADD CONSTRAINT simulation_chunks_pkey PRIMARY KEY (batch_id, first_run);

ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (holder_id, board);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.team_attempts
    ADD CONSTRAINT team_attempts_pkey PRIMARY KEY (team_id, puzzle_id);

ALTER TABLE ONLY public.team_members
    ADD CONSTRAINT team_members_pkey PRIMARY KEY (team_id, user_id);

ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_join_code_key UNIQUE (join_code);

ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tournament_entries
    ADD CONSTRAINT tournament_entries_pkey PRIMARY KEY (tournament_id, team_id);

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.word_list_revision
    ADD CONSTRAINT word_list_revision_pkey PRIMARY KEY (is_only_row);

ALTER TABLE ONLY public.word_usage
    ADD CONSTRAINT word_usage_pkey PRIMARY KEY (word_id);

ALTER TABLE ONLY public.words
    ADD CONSTRAINT words_language_word_key UNIQUE (language, word);

ALTER TABLE ONLY public.words
    ADD CONSTRAINT words_pkey PRIMARY KEY (id);

CREATE INDEX daily_levels_level_id_idx ON public.daily_levels USING btree (level_id);

CREATE INDEX generation_jobs_created_at_id_idx ON public.generation_jobs USING btree (created_at, id);

CREATE INDEX levels_created_at_id_idx ON public.levels USING btree (created_at, id);

CREATE INDEX levels_repaired_from_idx ON public.levels USING btree (repaired_from) WHERE (repaired_from IS NOT NULL);

CREATE INDEX levels_review_status_created_at_id_target_difficulty_audien_idx ON public.levels USING btree (review_status, created_at, id) INCLUDE (target_difficulty, audience);

CREATE INDEX levels_target_difficulty_sort_order_idx ON public.levels USING btree (target_difficulty, sort_order) WHERE (review_status = 'approved'::text);

CREATE INDEX open_jobs ON public.generation_jobs USING btree (created_at) WHERE (status = ANY (ARRAY['queued'::text, 'running'::text]));

CREATE INDEX part_assignments_user_id_idx ON public.part_assignments USING btree (user_id);

CREATE INDEX playable_levels ON public.levels USING btree (sort_order) INCLUDE (target_difficulty) WHERE ((review_status = 'approved'::text) AND (audience = 'solo'::text));

CREATE INDEX puzzles_created_at_id_idx ON public.puzzles USING btree (created_at, id);

CREATE INDEX puzzles_tournament_id_idx ON public.puzzles USING btree (tournament_id) WHERE (tournament_id IS NOT NULL);

CREATE INDEX ranking ON public.standings USING btree (board, deficit, reached_at, holder_id) WHERE (NOT is_hidden);

CREATE INDEX simulation_batches_created_at_id_idx ON public.simulation_batches USING btree (created_at, id);

CREATE UNIQUE INDEX solved_once_alone ON public.submissions USING btree (user_id, part_id) WHERE (is_correct AND (team_id IS NULL));

CREATE UNIQUE INDEX solved_once_by_a_team ON public.submissions USING btree (team_id, part_id, entry) WHERE is_correct;

CREATE INDEX submissions_puzzle_id_idx ON public.submissions USING btree (puzzle_id);

CREATE INDEX submissions_team_id_puzzle_id_submitted_at_idx ON public.submissions USING btree (team_id, puzzle_id, submitted_at);

CREATE INDEX submissions_user_id_part_id_submitted_at_idx ON public.submissions USING btree (user_id, part_id, submitted_at);

CREATE INDEX team_attempts_puzzle_id_idx ON public.team_attempts USING btree (puzzle_id);

CREATE INDEX team_members_user_id_idx ON public.team_members USING btree (user_id);

CREATE INDEX teams_created_at_id_idx ON public.teams USING btree (created_at, id);

CREATE INDEX tournament_rosters_tournament_id_team_id_idx ON public.tournament_rosters USING btree (tournament_id, team_id);

CREATE INDEX tournament_rosters_user_id_idx ON public.tournament_rosters USING btree (user_id);

CREATE INDEX unpublished_points ON public.team_attempts USING btree (puzzle_id) WHERE ((team_points IS NOT NULL) AND (NOT is_published));

CREATE INDEX users_created_at_id_idx ON public.users USING btree (created_at, id);

CREATE INDEX word_usage_last_tick_number_idx ON public.word_usage USING btree (last_tick_number);

CREATE TRIGGER count_solo AFTER INSERT ON public.awards FOR EACH ROW WHEN ((new.team_id IS NULL)) EXECUTE FUNCTION public.count_solo_award();

CREATE TRIGGER follow AFTER UPDATE OF banned ON public.teams FOR EACH ROW EXECUTE FUNCTION public.follow_holder('teams');

CREATE TRIGGER follow AFTER DELETE OR UPDATE OF banned ON public.users FOR EACH ROW EXECUTE FUNCTION public.follow_holder('solo');

CREATE TRIGGER forget BEFORE DELETE ON public.users FOR EACH ROW EXECUTE FUNCTION public.forget_user();

CREATE TRIGGER keep_ban AFTER DELETE ON public.users FOR EACH ROW WHEN (old.banned) EXECUTE FUNCTION public.keep_ban();

CREATE TRIGGER record_change BEFORE INSERT OR UPDATE ON public.levels FOR EACH ROW EXECUTE FUNCTION public.record_level_change();

CREATE TRIGGER revise BEFORE INSERT OR DELETE OR UPDATE OR TRUNCATE ON public.word_usage FOR EACH STATEMENT WHEN ((CURRENT_USER <> 'kare_generator'::name)) EXECUTE FUNCTION public.revise_word_list();

CREATE TRIGGER revise BEFORE INSERT OR DELETE OR UPDATE OR TRUNCATE ON public.words FOR EACH STATEMENT EXECUTE FUNCTION public.revise_word_list();

ALTER TABLE ONLY public.awards
    ADD CONSTRAINT awards_level_id_fkey FOREIGN KEY (level_id) REFERENCES public.levels(id);

ALTER TABLE ONLY public.awards
    ADD CONSTRAINT awards_puzzle_id_fkey FOREIGN KEY (puzzle_id) REFERENCES public.puzzles(id);

ALTER TABLE ONLY public.awards
    ADD CONSTRAINT awards_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);

ALTER TABLE ONLY public.awards
    ADD CONSTRAINT awards_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.daily_levels
    ADD CONSTRAINT daily_levels_level_id_fkey FOREIGN KEY (level_id) REFERENCES public.levels(id);

ALTER TABLE ONLY public.forgotten_finishes
    ADD CONSTRAINT forgotten_finishes_puzzle_id_fkey FOREIGN KEY (puzzle_id) REFERENCES public.puzzles(id);

ALTER TABLE ONLY public.generation_jobs
    ADD CONSTRAINT generation_jobs_level_id_fkey FOREIGN KEY (level_id) REFERENCES public.levels(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.level_history
    ADD CONSTRAINT level_history_level_id_fkey FOREIGN KEY (level_id) REFERENCES public.levels(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.level_progress
    ADD CONSTRAINT level_progress_level_id_fkey FOREIGN KEY (level_id) REFERENCES public.levels(id);

ALTER TABLE ONLY public.level_progress
    ADD CONSTRAINT level_progress_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.level_words
    ADD CONSTRAINT level_words_level_id_fkey FOREIGN KEY (level_id) REFERENCES public.levels(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.level_words
    ADD CONSTRAINT level_words_word_id_fkey FOREIGN KEY (word_id) REFERENCES public.words(id);

ALTER TABLE ONLY public.levels
    ADD CONSTRAINT levels_repaired_from_fkey FOREIGN KEY (repaired_from) REFERENCES public.levels(id);

ALTER TABLE ONLY public.part_assignments
    ADD CONSTRAINT part_assignments_part_id_puzzle_id_fkey FOREIGN KEY (part_id, puzzle_id) REFERENCES public.puzzle_parts(id, puzzle_id);

ALTER TABLE ONLY public.part_assignments
    ADD CONSTRAINT part_assignments_team_id_puzzle_id_fkey FOREIGN KEY (team_id, puzzle_id) REFERENCES public.team_attempts(team_id, puzzle_id);

ALTER TABLE ONLY public.part_assignments
    ADD CONSTRAINT part_assignments_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.part_secrets
    ADD CONSTRAINT part_secrets_part_id_fkey FOREIGN KEY (part_id) REFERENCES public.puzzle_parts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.puzzle_parts
    ADD CONSTRAINT puzzle_parts_puzzle_id_fkey FOREIGN KEY (puzzle_id) REFERENCES public.puzzles(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.puzzle_prerequisites
    ADD CONSTRAINT puzzle_prerequisites_puzzle_id_fkey FOREIGN KEY (puzzle_id) REFERENCES public.puzzles(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.puzzle_prerequisites
    ADD CONSTRAINT puzzle_prerequisites_required_id_fkey FOREIGN KEY (required_id) REFERENCES public.puzzles(id);

ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_level_id_fkey FOREIGN KEY (level_id) REFERENCES public.levels(id);

ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);

ALTER TABLE ONLY public.simulation_chunks
    ADD CONSTRAINT simulation_chunks_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.simulation_batches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_part_id_puzzle_id_fkey FOREIGN KEY (part_id, puzzle_id) REFERENCES public.puzzle_parts(id, puzzle_id);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);

ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.team_attempts
    ADD CONSTRAINT team_attempts_puzzle_id_fkey FOREIGN KEY (puzzle_id) REFERENCES public.puzzles(id);

ALTER TABLE ONLY public.team_attempts
    ADD CONSTRAINT team_attempts_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);

ALTER TABLE ONLY public.team_members
    ADD CONSTRAINT team_members_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);

ALTER TABLE ONLY public.team_members
    ADD CONSTRAINT team_members_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tournament_entries
    ADD CONSTRAINT tournament_entries_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id);

ALTER TABLE ONLY public.tournament_entries
    ADD CONSTRAINT tournament_entries_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tournament_rosters
    ADD CONSTRAINT tournament_rosters_tournament_id_team_id_fkey FOREIGN KEY (tournament_id, team_id) REFERENCES public.tournament_entries(tournament_id, team_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.word_usage
    ADD CONSTRAINT word_usage_word_id_fkey FOREIGN KEY (word_id) REFERENCES public.words(id) ON DELETE CASCADE;

CREATE POLICY admins_manage ON public.daily_levels TO kare_admin USING (true);

CREATE POLICY admins_manage ON public.difficulty_profiles TO kare_admin USING (true);

CREATE POLICY admins_manage ON public.loaded_seeds TO kare_admin USING (true);

CREATE POLICY admins_manage ON public.part_secrets TO kare_admin USING (true);

CREATE POLICY admins_manage ON public.puzzle_parts TO kare_admin USING (true);

CREATE POLICY admins_manage ON public.puzzle_prerequisites TO kare_admin USING (true);

CREATE POLICY admins_manage ON public.puzzles TO kare_admin USING (true);

CREATE POLICY admins_manage ON public.tournaments TO kare_admin USING (true);

CREATE POLICY admins_manage ON public.word_usage TO kare_admin USING (true);

CREATE POLICY admins_manage ON public.words TO kare_admin USING (true);

CREATE POLICY admins_read ON public.level_history FOR SELECT TO kare_admin USING (true);

CREATE POLICY admins_read ON public.submissions FOR SELECT TO kare_admin USING (true);

CREATE POLICY admins_review ON public.level_words FOR UPDATE TO kare_admin USING (true);

CREATE POLICY admins_review ON public.levels FOR UPDATE TO kare_admin USING (true);

ALTER TABLE public.awards ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.daily_levels ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.difficulty_profiles ENABLE ROW LEVEL SECURITY;

CREATE POLICY everyone_reads ON public.tournaments FOR SELECT TO kare_player, kare_referee USING (true);

ALTER TABLE public.forgotten_finishes ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.generation_jobs ENABLE ROW LEVEL SECURITY;

CREATE POLICY generator_counts_uses ON public.word_usage TO kare_generator USING (true);

CREATE POLICY generator_finds_clues ON public.words FOR UPDATE TO kare_generator USING ((definition IS NULL)) WITH CHECK (true);

CREATE POLICY generator_reads ON public.difficulty_profiles FOR SELECT TO kare_generator USING (true);

CREATE POLICY generator_reads ON public.words FOR SELECT TO kare_generator USING (true);

CREATE POLICY guests_read_today ON public.daily_levels FOR SELECT TO kare_guest USING ((day = public.istanbul_day(now())));

ALTER TABLE public.level_history ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.level_progress ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.level_words ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.levels ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.loaded_seeds ENABLE ROW LEVEL SECURITY;

CREATE POLICY members_read ON public.part_assignments FOR SELECT TO kare_player USING ((team_id = ANY (ARRAY( SELECT public.my_teams() AS my_teams))));

CREATE POLICY members_read ON public.team_attempts FOR SELECT TO kare_player USING ((team_id = ANY (ARRAY( SELECT public.my_teams() AS my_teams))));

CREATE POLICY members_read ON public.team_members FOR SELECT TO kare_player USING ((team_id = ANY (ARRAY( SELECT public.my_teams() AS my_teams))));

CREATE POLICY members_read ON public.teams FOR SELECT TO kare_player USING ((id = ANY (ARRAY( SELECT public.my_teams() AS my_teams))));

CREATE POLICY members_read ON public.tournament_entries FOR SELECT TO kare_player USING ((team_id = ANY (ARRAY( SELECT public.my_teams() AS my_teams))));

CREATE POLICY members_read ON public.tournament_rosters FOR SELECT TO kare_player USING ((team_id = ANY (ARRAY( SELECT public.my_teams() AS my_teams))));

CREATE POLICY owners_read ON public.submissions FOR SELECT TO kare_player USING (((team_id = ANY (ARRAY( SELECT public.my_teams() AS my_teams))) OR ((team_id IS NULL) AND (user_id = ( SELECT public.caller_id() AS caller_id)))));

ALTER TABLE public.part_assignments ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.part_secrets ENABLE ROW LEVEL SECURITY;

CREATE POLICY phones_read_approved_solo ON public.levels FOR SELECT TO kare_guest, kare_player USING (((review_status = 'approved'::text) AND (audience = 'solo'::text)));

CREATE POLICY phones_read_listed ON public.puzzles FOR SELECT TO kare_player, kare_referee USING (public.is_listed(puzzles.*));

CREATE POLICY players_own ON public.awards FOR SELECT TO kare_player USING ((user_id = ( SELECT public.caller_id() AS caller_id)));

CREATE POLICY players_own ON public.level_progress TO kare_player USING ((user_id = ( SELECT public.caller_id() AS caller_id))) WITH CHECK (((user_id = ( SELECT public.caller_id() AS caller_id)) AND (EXISTS ( SELECT
   FROM public.levels
  WHERE (levels.id = level_progress.level_id)))));

CREATE POLICY players_own ON public.users TO kare_player USING ((id = ( SELECT public.caller_id() AS caller_id)));

CREATE POLICY players_read_unlocked ON public.puzzle_parts FOR SELECT TO kare_player USING (public.is_open(puzzle_id));

ALTER TABLE public.puzzle_parts ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.puzzle_prerequisites ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.puzzles ENABLE ROW LEVEL SECURITY;

CREATE POLICY referee_keeps ON public.level_progress TO kare_referee USING ((user_id = ( SELECT public.caller_id() AS caller_id)));

CREATE POLICY referee_keeps_listed ON public.submissions TO kare_referee USING ((EXISTS ( SELECT
   FROM public.puzzles
  WHERE (puzzles.id = submissions.puzzle_id))));

CREATE POLICY referee_picks_today ON public.daily_levels TO kare_referee USING (true) WITH CHECK ((day = public.istanbul_day(now())));

CREATE POLICY referee_reads ON public.forgotten_finishes FOR SELECT TO kare_referee USING (true);

CREATE POLICY referee_reads_approved ON public.level_words FOR SELECT TO kare_referee USING ((EXISTS ( SELECT
   FROM public.levels
  WHERE ((levels.id = level_words.level_id) AND (levels.review_status = 'approved'::text)))));

CREATE POLICY referee_reads_approved ON public.levels FOR SELECT TO kare_referee USING ((review_status = 'approved'::text));

CREATE POLICY referee_reads_listed ON public.part_secrets FOR SELECT TO kare_referee USING ((EXISTS ( SELECT
   FROM public.puzzle_parts
  WHERE (puzzle_parts.id = part_secrets.part_id))));

CREATE POLICY referee_reads_listed ON public.puzzle_parts FOR SELECT TO kare_referee USING ((EXISTS ( SELECT
   FROM public.puzzles
  WHERE (puzzles.id = puzzle_parts.puzzle_id))));

ALTER TABLE public.schema_history ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.simulation_batches ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.simulation_chunks ENABLE ROW LEVEL SECURITY;

CREATE POLICY simulator_manages ON public.simulation_batches TO kare_simulator USING (true);

CREATE POLICY simulator_manages ON public.simulation_chunks TO kare_simulator USING (true);

CREATE POLICY staff_add_pending ON public.level_words FOR INSERT TO kare_admin, kare_generator WITH CHECK ((EXISTS ( SELECT
   FROM public.levels
  WHERE ((levels.id = level_words.level_id) AND (levels.review_status = 'pending'::text)))));

CREATE POLICY staff_add_pending ON public.levels FOR INSERT TO kare_admin, kare_generator WITH CHECK (((review_status = 'pending'::text) AND (ROW(review_notes, reviewed_by, reviewed_at, audience, sort_order) IS NULL)));

CREATE POLICY staff_manage ON public.awards TO kare_referee, kare_admin USING (true);

CREATE POLICY staff_manage ON public.generation_jobs TO kare_admin, kare_generator USING (true);

CREATE POLICY staff_manage ON public.part_assignments TO kare_referee, kare_admin USING (true);

CREATE POLICY staff_manage ON public.team_attempts TO kare_referee, kare_admin USING (true);

CREATE POLICY staff_manage ON public.team_members TO kare_referee, kare_admin USING (true);

CREATE POLICY staff_manage ON public.teams TO kare_referee, kare_admin USING (true);

CREATE POLICY staff_manage ON public.tournament_entries TO kare_referee, kare_admin USING (true);

CREATE POLICY staff_manage ON public.tournament_rosters TO kare_referee, kare_admin USING (true);

CREATE POLICY staff_manage ON public.users TO kare_referee, kare_admin USING (true);

CREATE POLICY staff_read ON public.level_words FOR SELECT TO kare_admin, kare_generator USING (true);

CREATE POLICY staff_read ON public.levels FOR SELECT TO kare_admin, kare_generator USING (true);

CREATE POLICY staff_read ON public.standings FOR SELECT TO kare_referee, kare_admin USING (true);

CREATE POLICY staff_read ON public.word_list_revision FOR SELECT TO kare_admin, kare_generator USING (true);

ALTER TABLE public.standings ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.submissions ENABLE ROW LEVEL SECURITY;

CREATE POLICY team_admins_assign ON public.part_assignments FOR INSERT TO kare_player WITH CHECK ((public.may_assign(team_id, puzzle_id) AND (EXISTS ( SELECT
   FROM public.team_members member
  WHERE ((member.team_id = part_assignments.team_id) AND (member.user_id = part_assignments.user_id))))));

CREATE POLICY team_admins_start ON public.team_attempts FOR INSERT TO kare_player WITH CHECK ((public.may_assign(team_id, puzzle_id) AND (starting_size = public.size_at_start(team_id, puzzle_id))));

CREATE POLICY team_admins_unassign ON public.part_assignments FOR DELETE TO kare_player USING (((solved_at IS NULL) AND public.may_assign(team_id, puzzle_id)));

ALTER TABLE public.team_attempts ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.team_members ENABLE ROW LEVEL SECURITY;

CREATE POLICY teammates_read ON public.users FOR SELECT TO kare_player USING (((EXISTS ( SELECT
   FROM public.team_members
  WHERE (team_members.user_id = users.id))) OR (EXISTS ( SELECT
   FROM public.part_assignments
  WHERE (part_assignments.user_id = users.id)))));

ALTER TABLE public.teams ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.tournament_entries ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.tournament_rosters ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.tournaments ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.users ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.word_list_revision ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.word_usage ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.words ENABLE ROW LEVEL SECURITY;

GRANT USAGE ON SCHEMA public TO kare_guest;
GRANT USAGE ON SCHEMA public TO kare_player;
GRANT USAGE ON SCHEMA public TO kare_referee;
GRANT USAGE ON SCHEMA public TO kare_admin;
GRANT USAGE ON SCHEMA public TO kare_generator;
GRANT USAGE ON SCHEMA public TO kare_simulator;
GRANT USAGE ON SCHEMA public TO kare_login_generate_tick;
GRANT USAGE ON SCHEMA public TO kare_login_review;
GRANT USAGE ON SCHEMA public TO kare_login_authoring;
GRANT USAGE ON SCHEMA public TO kare_login_simulate_batch;
GRANT USAGE ON SCHEMA public TO kare_login_play;
GRANT USAGE ON SCHEMA public TO kare_login_teams;
GRANT USAGE ON SCHEMA public TO kare_login_submit_part;
GRANT USAGE ON SCHEMA public TO kare_login_team_validate;
GRANT USAGE ON SCHEMA public TO kare_login_assign_parts;

REVOKE ALL ON FUNCTION public.add_points(kind text, holder uuid, gained integer, moment timestamp with time zone, hidden boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.count_solo_award() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.follow_holder() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.forget_user() FROM PUBLIC;

GRANT SELECT ON TABLE public.puzzles TO kare_player;
GRANT SELECT ON TABLE public.puzzles TO kare_referee;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.puzzles TO kare_admin;

REVOKE ALL ON FUNCTION public.is_listed(puzzle public.puzzles) FROM PUBLIC;
GRANT ALL ON FUNCTION public.is_listed(puzzle public.puzzles) TO kare_player;
GRANT ALL ON FUNCTION public.is_listed(puzzle public.puzzles) TO kare_referee;

REVOKE ALL ON FUNCTION public.is_open(puzzle_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.is_open(puzzle_id uuid) TO kare_player;
GRANT ALL ON FUNCTION public.is_open(puzzle_id uuid) TO kare_referee;

REVOKE ALL ON FUNCTION public.is_open_to_team(team uuid, puzzle public.puzzles) FROM PUBLIC;
GRANT ALL ON FUNCTION public.is_open_to_team(team uuid, puzzle public.puzzles) TO kare_player;
GRANT ALL ON FUNCTION public.is_open_to_team(team uuid, puzzle public.puzzles) TO kare_referee;

REVOKE ALL ON FUNCTION public.keep_ban() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.may_assign(team uuid, puzzle_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.may_assign(team uuid, puzzle_id uuid) TO kare_player;
GRANT ALL ON FUNCTION public.may_assign(team uuid, puzzle_id uuid) TO kare_referee;

REVOKE ALL ON FUNCTION public.missing_prerequisites(team uuid, puzzle uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.missing_prerequisites(team uuid, puzzle uuid) TO kare_player;
GRANT ALL ON FUNCTION public.missing_prerequisites(team uuid, puzzle uuid) TO kare_referee;

REVOKE ALL ON FUNCTION public.my_teams() FROM PUBLIC;
GRANT ALL ON FUNCTION public.my_teams() TO kare_player;
GRANT ALL ON FUNCTION public.my_teams() TO kare_referee;

REVOKE ALL ON FUNCTION public.publish_team_points(only_team uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.publish_team_points(only_team uuid) TO kare_referee;

REVOKE ALL ON FUNCTION public.record_level_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.revise_word_list() FROM PUBLIC;

GRANT SELECT ON TABLE public.team_members TO kare_player;
GRANT SELECT,INSERT,DELETE ON TABLE public.team_members TO kare_referee;
GRANT SELECT ON TABLE public.team_members TO kare_admin;

GRANT UPDATE(role) ON TABLE public.team_members TO kare_referee;
GRANT UPDATE(role) ON TABLE public.team_members TO kare_admin;

GRANT UPDATE(play_role) ON TABLE public.team_members TO kare_referee;

REVOKE ALL ON FUNCTION public.team_players(team uuid, puzzle public.puzzles) FROM PUBLIC;
GRANT ALL ON FUNCTION public.team_players(team uuid, puzzle public.puzzles) TO kare_player;
GRANT ALL ON FUNCTION public.team_players(team uuid, puzzle public.puzzles) TO kare_referee;

GRANT SELECT ON TABLE public.tournaments TO kare_player;
GRANT SELECT ON TABLE public.tournaments TO kare_referee;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.tournaments TO kare_admin;

REVOKE ALL ON FUNCTION public.size_at_start(team uuid, puzzle_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.size_at_start(team uuid, puzzle_id uuid) TO kare_player;
GRANT ALL ON FUNCTION public.size_at_start(team uuid, puzzle_id uuid) TO kare_referee;

GRANT SELECT ON TABLE public.teams TO kare_player;
GRANT SELECT,INSERT ON TABLE public.teams TO kare_referee;
GRANT SELECT ON TABLE public.teams TO kare_admin;

GRANT UPDATE(name) ON TABLE public.teams TO kare_referee;
GRANT UPDATE(name) ON TABLE public.teams TO kare_admin;

GRANT UPDATE(join_code) ON TABLE public.teams TO kare_referee;

GRANT UPDATE(banned) ON TABLE public.teams TO kare_admin;

REVOKE ALL ON FUNCTION public.team_exists(team uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.team_exists(team uuid) TO kare_player;
GRANT ALL ON FUNCTION public.team_exists(team uuid) TO kare_referee;

REVOKE ALL ON FUNCTION public.tournament_standings(tournament uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.tournament_standings(tournament uuid) TO kare_referee;

GRANT SELECT ON TABLE public.awards TO kare_player;
GRANT SELECT,INSERT ON TABLE public.awards TO kare_referee;
GRANT SELECT ON TABLE public.awards TO kare_admin;

GRANT SELECT,INSERT,UPDATE ON TABLE public.daily_levels TO kare_referee;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.daily_levels TO kare_admin;

GRANT SELECT(day) ON TABLE public.daily_levels TO kare_guest;

GRANT SELECT(level_id) ON TABLE public.daily_levels TO kare_guest;

GRANT SELECT,UPDATE ON TABLE public.difficulty_profiles TO kare_admin;
GRANT SELECT ON TABLE public.difficulty_profiles TO kare_generator;

GRANT SELECT ON TABLE public.forgotten_finishes TO kare_referee;

GRANT SELECT,INSERT,UPDATE ON TABLE public.generation_jobs TO kare_generator;
GRANT SELECT,INSERT ON TABLE public.generation_jobs TO kare_admin;

GRANT SELECT ON TABLE public.level_history TO kare_admin;

GRANT SELECT ON TABLE public.level_progress TO kare_player;
GRANT SELECT,INSERT,UPDATE ON TABLE public.level_progress TO kare_referee;

GRANT INSERT(user_id) ON TABLE public.level_progress TO kare_player;

GRANT INSERT(level_id) ON TABLE public.level_progress TO kare_player;

GRANT INSERT(state_json),UPDATE(state_json) ON TABLE public.level_progress TO kare_player;

GRANT INSERT(time_spent),UPDATE(time_spent) ON TABLE public.level_progress TO kare_player;

GRANT INSERT(mistakes),UPDATE(mistakes) ON TABLE public.level_progress TO kare_player;

GRANT SELECT,INSERT ON TABLE public.level_words TO kare_generator;
GRANT SELECT,INSERT ON TABLE public.level_words TO kare_admin;

GRANT SELECT(level_id) ON TABLE public.level_words TO kare_referee;

GRANT SELECT(number) ON TABLE public.level_words TO kare_referee;

GRANT SELECT(direction) ON TABLE public.level_words TO kare_referee;

GRANT SELECT(start_x) ON TABLE public.level_words TO kare_referee;

GRANT SELECT(start_y) ON TABLE public.level_words TO kare_referee;

GRANT SELECT(length) ON TABLE public.level_words TO kare_referee;

GRANT SELECT(answer) ON TABLE public.level_words TO kare_referee;

GRANT UPDATE(definition) ON TABLE public.level_words TO kare_admin;

GRANT SELECT,INSERT ON TABLE public.levels TO kare_generator;
GRANT SELECT,INSERT ON TABLE public.levels TO kare_admin;

GRANT SELECT(id) ON TABLE public.levels TO kare_guest;
GRANT SELECT(id) ON TABLE public.levels TO kare_player;
GRANT SELECT(id) ON TABLE public.levels TO kare_referee;

GRANT SELECT(version) ON TABLE public.levels TO kare_guest;
GRANT SELECT(version) ON TABLE public.levels TO kare_player;
GRANT SELECT(version) ON TABLE public.levels TO kare_referee;

GRANT SELECT(language) ON TABLE public.levels TO kare_guest;
GRANT SELECT(language) ON TABLE public.levels TO kare_player;
GRANT SELECT(language) ON TABLE public.levels TO kare_referee;

GRANT SELECT(target_difficulty) ON TABLE public.levels TO kare_guest;
GRANT SELECT(target_difficulty) ON TABLE public.levels TO kare_player;
GRANT SELECT(target_difficulty) ON TABLE public.levels TO kare_referee;

GRANT SELECT(grid_size) ON TABLE public.levels TO kare_guest;
GRANT SELECT(grid_size) ON TABLE public.levels TO kare_player;
GRANT SELECT(grid_size) ON TABLE public.levels TO kare_referee;

GRANT SELECT(word_count) ON TABLE public.levels TO kare_guest;
GRANT SELECT(word_count) ON TABLE public.levels TO kare_player;
GRANT SELECT(word_count) ON TABLE public.levels TO kare_referee;

GRANT SELECT(grid_json) ON TABLE public.levels TO kare_guest;
GRANT SELECT(grid_json) ON TABLE public.levels TO kare_player;
GRANT SELECT(grid_json) ON TABLE public.levels TO kare_referee;

GRANT SELECT(clues_json) ON TABLE public.levels TO kare_guest;
GRANT SELECT(clues_json) ON TABLE public.levels TO kare_player;
GRANT SELECT(clues_json) ON TABLE public.levels TO kare_referee;
GRANT UPDATE(clues_json) ON TABLE public.levels TO kare_admin;

GRANT SELECT(credits) ON TABLE public.levels TO kare_guest;
GRANT SELECT(credits) ON TABLE public.levels TO kare_player;
GRANT SELECT(credits) ON TABLE public.levels TO kare_referee;
GRANT UPDATE(credits) ON TABLE public.levels TO kare_admin;

GRANT SELECT(review_status) ON TABLE public.levels TO kare_guest;
GRANT SELECT(review_status) ON TABLE public.levels TO kare_player;
GRANT SELECT(review_status) ON TABLE public.levels TO kare_referee;
GRANT UPDATE(review_status) ON TABLE public.levels TO kare_admin;

GRANT UPDATE(review_notes) ON TABLE public.levels TO kare_admin;

GRANT UPDATE(reviewed_by) ON TABLE public.levels TO kare_admin;

GRANT UPDATE(reviewed_at) ON TABLE public.levels TO kare_admin;

GRANT SELECT(audience) ON TABLE public.levels TO kare_guest;
GRANT SELECT(audience) ON TABLE public.levels TO kare_player;
GRANT SELECT(audience) ON TABLE public.levels TO kare_referee;
GRANT UPDATE(audience) ON TABLE public.levels TO kare_admin;

GRANT SELECT(sort_order) ON TABLE public.levels TO kare_guest;
GRANT SELECT(sort_order) ON TABLE public.levels TO kare_player;
GRANT SELECT(sort_order) ON TABLE public.levels TO kare_referee;

GRANT SELECT,INSERT ON TABLE public.loaded_seeds TO kare_admin;

GRANT SELECT,DELETE ON TABLE public.part_assignments TO kare_player;
GRANT SELECT,DELETE ON TABLE public.part_assignments TO kare_referee;
GRANT SELECT ON TABLE public.part_assignments TO kare_admin;

GRANT INSERT(team_id) ON TABLE public.part_assignments TO kare_player;

GRANT INSERT(puzzle_id) ON TABLE public.part_assignments TO kare_player;

GRANT INSERT(part_id) ON TABLE public.part_assignments TO kare_player;

GRANT INSERT(user_id) ON TABLE public.part_assignments TO kare_player;

GRANT UPDATE(solved_at) ON TABLE public.part_assignments TO kare_referee;

GRANT SELECT ON TABLE public.part_secrets TO kare_referee;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.part_secrets TO kare_admin;

GRANT SELECT ON TABLE public.puzzle_parts TO kare_player;
GRANT SELECT ON TABLE public.puzzle_parts TO kare_referee;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.puzzle_parts TO kare_admin;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.puzzle_prerequisites TO kare_admin;

GRANT SELECT,INSERT,UPDATE ON TABLE public.simulation_batches TO kare_simulator;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.simulation_chunks TO kare_simulator;

GRANT SELECT ON TABLE public.standings TO kare_referee;
GRANT SELECT ON TABLE public.standings TO kare_admin;

GRANT SELECT,INSERT ON TABLE public.submissions TO kare_referee;
GRANT SELECT ON TABLE public.submissions TO kare_admin;

GRANT SELECT(id) ON TABLE public.submissions TO kare_player;

GRANT SELECT(puzzle_id) ON TABLE public.submissions TO kare_player;

GRANT SELECT(part_id) ON TABLE public.submissions TO kare_player;

GRANT SELECT(team_id) ON TABLE public.submissions TO kare_player;

GRANT SELECT(user_id) ON TABLE public.submissions TO kare_player;

GRANT SELECT(entry) ON TABLE public.submissions TO kare_player;

GRANT SELECT(is_correct) ON TABLE public.submissions TO kare_player;

GRANT SELECT(submitted_at) ON TABLE public.submissions TO kare_player;

GRANT SELECT ON TABLE public.team_attempts TO kare_player;
GRANT SELECT ON TABLE public.team_attempts TO kare_referee;
GRANT SELECT ON TABLE public.team_attempts TO kare_admin;

GRANT INSERT(team_id) ON TABLE public.team_attempts TO kare_player;

GRANT INSERT(puzzle_id) ON TABLE public.team_attempts TO kare_player;

GRANT INSERT(starting_size) ON TABLE public.team_attempts TO kare_player;

GRANT UPDATE(completed_at) ON TABLE public.team_attempts TO kare_referee;

GRANT UPDATE(team_points) ON TABLE public.team_attempts TO kare_referee;

GRANT SELECT ON TABLE public.tournament_entries TO kare_player;
GRANT SELECT,INSERT,DELETE ON TABLE public.tournament_entries TO kare_referee;
GRANT SELECT ON TABLE public.tournament_entries TO kare_admin;

GRANT SELECT ON TABLE public.tournament_rosters TO kare_player;
GRANT SELECT,INSERT,DELETE ON TABLE public.tournament_rosters TO kare_referee;
GRANT SELECT ON TABLE public.tournament_rosters TO kare_admin;

GRANT SELECT ON TABLE public.users TO kare_player;
GRANT SELECT,DELETE ON TABLE public.users TO kare_referee;
GRANT SELECT ON TABLE public.users TO kare_admin;

GRANT INSERT(id) ON TABLE public.users TO kare_player;

GRANT INSERT(name),UPDATE(name) ON TABLE public.users TO kare_player;
GRANT UPDATE(name) ON TABLE public.users TO kare_admin;

GRANT UPDATE(banned) ON TABLE public.users TO kare_admin;

GRANT SELECT ON TABLE public.word_list_revision TO kare_admin;
GRANT SELECT ON TABLE public.word_list_revision TO kare_generator;

GRANT SELECT,INSERT,UPDATE ON TABLE public.word_usage TO kare_admin;
GRANT SELECT ON TABLE public.word_usage TO kare_generator;

GRANT INSERT(word_id) ON TABLE public.word_usage TO kare_generator;

GRANT INSERT(used_count),UPDATE(used_count) ON TABLE public.word_usage TO kare_generator;

GRANT INSERT(last_used_at),UPDATE(last_used_at) ON TABLE public.word_usage TO kare_generator;

GRANT INSERT(last_tick_number),UPDATE(last_tick_number) ON TABLE public.word_usage TO kare_generator;

GRANT INSERT(cooldown_until),UPDATE(cooldown_until) ON TABLE public.word_usage TO kare_generator;

GRANT SELECT,INSERT,UPDATE ON TABLE public.words TO kare_admin;
GRANT SELECT ON TABLE public.words TO kare_generator;

GRANT UPDATE(definition) ON TABLE public.words TO kare_generator;

GRANT UPDATE(clue_source) ON TABLE public.words TO kare_generator;

GRANT UPDATE(clue_sought_at) ON TABLE public.words TO kare_generator;
