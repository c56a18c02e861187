-- Who may play a level alone. The policy and every query ask this; it is inlined, so indexes apply.
create function is_playable(review_status text, audience text) returns boolean language sql immutable
return review_status = 'approved' and audience = 'solo';

alter policy phones_read_approved_solo on levels using (is_playable(review_status, audience));

-- Chance and the calendar each enter in one function, which only the owner can replace. Tests do.
create function fresh_seed() returns bigint language sql volatile
return hashtextextended(gen_random_uuid()::text, 0);

create function calendar_shift() returns interval language sql stable
return interval '0';

create or replace function istanbul_day(moment timestamptz) returns date language sql stable
return ((moment + calendar_shift()) at time zone 'Europe/Istanbul')::date;

create or replace function weekly_board(board text, moment timestamptz) returns text language sql stable
return board || to_char(date_trunc('week', istanbul_day(moment)::timestamp), ' YYYY-MM-DD');

alter table level_history add column gave_audience boolean not null default false;

create or replace function record_level_change() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    -- Only an undo clears a level's place, and the audience goes with it.
    if old.audience <> new.audience
        or old.audience is not null and new.audience is null and (new.sort_order is not null or new.review_status = 'approved') then
        raise check_violation using message = 'the first approval fixes the audience';
    end if;
    if new.review_status = 'approved' then
        new.audience := coalesce(new.audience, 'solo');
        new.sort_order := old.sort_order;
        -- Places are committed in order, so a player who pages through them misses none. Only a first
        -- approval takes this lock: an edit goes on to other levels, whose approval would wait for it.
        if new.sort_order is null then
            perform pg_advisory_xact_lock(hashtext('kare.sort_order'));
            new.sort_order := nextval('level_sort_order');
        end if;
    end if;
    if tg_op = 'UPDATE' and (new.review_status, new.review_notes, new.clues_json)
        is distinct from (old.review_status, old.review_notes, old.clues_json) then
        new.version := old.version + 1;
        insert into level_history (level_id, version, changed_by, review_status, review_notes, earlier_clues, gave_audience)
        values (new.id, new.version, caller_id(), new.review_status, new.review_notes,
                nullif(old.clues_json, new.clues_json), old.sort_order is null and new.sort_order is not null);
    end if;
    return new;
end $$;

-- Points hold their holder's row. So a ban either comes first and is seen, or waits and hides them.
create or replace function count_solo_award() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    perform add_points('solo', new.user_id, new.points, new.awarded_at,
                       (select banned from users where id = new.user_id for share));
    return null;
end $$;

create or replace function publish_team_points(only_team uuid) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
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
        for no key update of attempt for share of teams
    loop
        perform add_points('teams', due.team_id, due.team_points, due.completed_at, due.banned);
        update team_attempts set is_published = true where (team_id, puzzle_id) = (due.team_id, due.puzzle_id);
    end loop;
end $$;

-- Boards that missed a ban, or its lifting.
update standings set is_hidden = banned from users where id = holder_id and board like 'solo%' and is_hidden <> banned;
update standings set is_hidden = banned from teams where id = holder_id and board like 'teams%' and is_hidden <> banned;
