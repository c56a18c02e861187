alter table puzzles add column matching text not null default 'exact' check (matching in ('exact', 'lenient'));

-- The size of state_json as text, which counts against the player's quota. Null until it is saved again.
alter table level_progress add column state_bytes integer;
grant insert (state_bytes), update (state_bytes) on level_progress to kare_player;

-- Deleting an account must reset no rule. What the rules need stays under a hash of the user and the
-- level, puzzle or part, so no row names a person or ties to another.
create function forgotten_key(user_id uuid, subject uuid) returns bytea language sql immutable
return sha256(uuid_send(user_id) || uuid_send(subject));

create table forgotten_play (
    key bytea primary key,
    revealed_cells text[] not null default '{}',
    was_paid boolean not null default false
);

create table forgotten_guesses (
    key bytea not null,
    submitted_at timestamptz not null
);

create index on forgotten_guesses (key);

alter table forgotten_play enable row level security;
alter table forgotten_guesses enable row level security;
grant select on forgotten_guesses to kare_referee;
create policy referee_reads on forgotten_guesses for select to kare_referee using (true);

create function keep_rules() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    insert into forgotten_play (key, revealed_cells)
    select forgotten_key(user_id, level_id), revealed_cells from level_progress
    where user_id = old.id and revealed_cells <> '{}'
    on conflict (key) do update set revealed_cells = excluded.revealed_cells;
    insert into forgotten_play (key, was_paid)
    select forgotten_key(user_id, coalesce(level_id, puzzle_id)), true from awards where user_id = old.id
    on conflict (key) do update set was_paid = true;
    -- A wrong guess counts for five minutes.
    delete from forgotten_guesses where ctid in (
        select ctid from forgotten_guesses where submitted_at < now() - interval '5 minutes' for update skip locked);
    insert into forgotten_guesses select forgotten_key(user_id, part_id), submitted_at from submissions
    where user_id = old.id and not is_correct and submitted_at > now() - interval '5 minutes';
    return old;
end $$;

-- Triggers fire by name, and this one must see the guesses before `forget` deletes them.
create trigger begin_forgetting before delete on users for each row execute function keep_rules();

create function restore_hints() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    new.revealed_cells := coalesce(
        (select revealed_cells from forgotten_play where key = forgotten_key(new.user_id, new.level_id)), new.revealed_cells);
    return new;
end $$;

create trigger restore_hints before insert on level_progress for each row execute function restore_hints();

create function pay_once() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    if (select was_paid from forgotten_play where key = forgotten_key(new.user_id, coalesce(new.level_id, new.puzzle_id))) then
        new.points := 0;
    end if;
    return new;
end $$;

create trigger pay_once before insert on awards for each row execute function pay_once();

-- Lets a board be read without a write, while no freeze has just ended.
create function team_points_are_due() returns boolean
language sql stable security definer set search_path = public, pg_temp
return exists (
    select from team_attempts where team_points is not null and not is_published and not exists (
        select from puzzles join tournaments on tournaments.id = tournament_id
        where puzzles.id = puzzle_id and completed_at >= freeze_at and now() < ends_at));

revoke execute on function keep_rules, restore_hints, pay_once, team_points_are_due from public;
grant execute on function team_points_are_due to kare_referee;

-- When an author accepts another answer, earlier guesses are played again as their players.
do $$
begin
    grant kare_player, kare_referee to kare_login_authoring;
exception when unique_violation then
    -- Roles belong to the server, and another database has just granted these.
    null;
end $$;
