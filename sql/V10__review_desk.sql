-- Sign-in gives an id alone, so each admin names themself.
create table admin_names (
    id uuid primary key,
    name text not null
);

-- Who is reading a level, so that a colleague is handed another. No decision waits for it.
create table review_claims (
    level_id uuid primary key references levels on delete cascade,
    admin_id uuid not null,
    held_until timestamptz not null
);

-- Levels that players were offered on a day that now has another, or none.
create table former_dailies (
    level_id uuid primary key references levels
);

alter table admin_names enable row level security;
alter table review_claims enable row level security;
alter table former_dailies enable row level security;

grant select, insert, update on admin_names to kare_admin;
create policy admins_read on admin_names for select to kare_admin using (true);
create policy admins_own on admin_names to kare_admin using (id = (select caller_id()));
grant select, insert, update, delete on review_claims to kare_admin;
create policy admins_manage on review_claims to kare_admin using (true);
grant select on former_dailies to kare_admin, kare_referee;
create policy staff_read on former_dailies for select to kare_admin, kare_referee using (true);

create function remember_daily() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    insert into former_dailies values (old.level_id) on conflict do nothing;
    return null;
end $$;

create trigger remember after update of level_id or delete on daily_levels
for each row when (old.day <= istanbul_day(now())) execute function remember_daily();

-- The levels that have, or had, a day.
create function daily_level_ids() returns setof uuid language sql stable as $$
    select unnest(replaced || level_id) from daily_levels union all select level_id from former_dailies
$$;

create index on level_progress (level_id);
create index on puzzles (level_id) where level_id is not null;

-- How many of a level's versions came from edits of a word's clue, and not from work on the level itself.
alter table levels add column bank_edits integer;
grant update (bank_edits) on levels to kare_admin;

create function is_untouched(version integer, bank_edits integer) returns boolean language sql immutable
return version = 1 + coalesce(bank_edits, 0);

-- Takes back the caller's decision that made a version, whole. Says 'undone', 'not_undoable' or 'in_use'.
create function undo_decision(level uuid, made integer) returns text
language plpgsql security definer set search_path = public, pg_temp as $$
declare
    latest integer;
    decision level_history;
    earlier level_history;
begin
    -- This lock waits for a first player, whose progress refers to the row.
    select version into latest from levels where id = level for update;
    select * into decision from level_history
    where (level_id, version, changed_by) = (level, made, caller_id()) and earlier_clues is null;
    if not found then
        return 'not_undoable';
    end if;
    select * into earlier from level_history
    where level_id = level and version < made and earlier_clues is null order by version desc limit 1;
    earlier.review_status := coalesce(earlier.review_status, 'pending');
    if latest <> made then
        return case when latest = made + 1 and exists (
            select from level_history where (level_id, version, changed_by, review_status)
                = (level, latest, caller_id(), earlier.review_status) and earlier_clues is null
        ) then 'undone' else 'not_undoable' end;
    end if;
    -- An undo is no decision: the audience that it freed is forgotten.
    if earlier.review_status = 'approved' and (select audience is null from levels where id = level) then
        return 'not_undoable';
    end if;
    if decision.review_status = 'approved' and earlier.review_status <> 'approved' and (
        exists (select from level_progress where level_id = level)
        or exists (select from puzzles where level_id = level) or level in (select daily_level_ids())
    ) then
        return 'in_use';
    end if;
    delete from levels where repaired_from = level and created_at >= decision.changed_at and is_untouched(version, bank_edits);
    update levels set review_status = earlier.review_status, review_notes = earlier.review_notes,
        reviewed_by = case when earlier.review_status <> 'pending' then earlier.changed_by end,
        reviewed_at = case when earlier.review_status <> 'pending' then earlier.changed_at end,
        audience = case when not decision.gave_audience then audience end,
        sort_order = case when not decision.gave_audience then sort_order end
    where id = level;
    return 'undone';
end $$;

-- Admins may know how many play a level, and not who.
create function level_player_count(level uuid) returns bigint
language sql stable security definer set search_path = public, pg_temp
return (select count(*) from level_progress where level_id = level);

revoke execute on function remember_daily, undo_decision, level_player_count from public;
grant execute on function undo_decision, level_player_count to kare_admin;

-- Code points put Ç, Ğ, İ, Ö, Ş and Ü after Z. A tilde puts each after its plain letter.
-- It has no index, which would slow an import by more than it saves the console's list.
create function turkish_order(word text) returns text language sql immutable
return replace(replace(replace(replace(replace(replace(word, 'Ç', 'C~'), 'Ğ', 'G~'), 'İ', 'I~'), 'Ö', 'O~'), 'Ş', 'S~'), 'Ü', 'U~');

-- A word that a level holds stays, by that reference.
grant delete on words to kare_admin;
