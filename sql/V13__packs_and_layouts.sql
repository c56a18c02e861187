-- Functions of an earlier release know two audiences and one layout. So `audience` is `team` for every level
-- that they must not list, and `exact_audience` then says whom it is for.
alter table levels
    add column exact_audience text,
    -- Null for a square of 8 to 15 with black cells.
    add column layout text,
    add column arrows jsonb,
    add column theme text,
    add column ratios jsonb,
    drop constraint levels_grid_size_check,
    add constraint levels_grid_size_check check (grid_size between 5 and 15) not valid;

create index playable_layouts on levels (sort_order) where review_status = 'approved' and exact_audience = 'solo';

-- A level may hold a word that is not listed. No list and no pool reads this language.
alter domain language_code drop constraint language_code_check;
alter domain language_code add constraint language_code_check check (value in ('tr', 'en', 'tr-unlisted')) not valid;

create table packs (
    id uuid primary key,
    name text not null,
    metadata jsonb not null default '{}',
    published boolean not null default false,
    offline boolean not null default false,
    -- What was ordered: so many levels, climbing between these.
    ordered integer not null,
    from_difficulty difficulty not null,
    to_difficulty difficulty not null,
    -- The layout, size and theme of its levels.
    recipe jsonb not null default '{}',
    created_at timestamptz not null default clock_timestamp()
);

create table pack_places (
    id uuid primary key default gen_random_uuid(),
    pack_id uuid not null references packs on delete cascade,
    position integer not null,
    -- Its step of the climb, from 0; null for a level that was added.
    step integer,
    difficulty difficulty not null,
    level_id uuid references levels on delete set null,
    -- The levels that had this place until they were rejected.
    rejected uuid[] not null default '{}',
    unique (pack_id, position) deferrable initially deferred,
    unique (level_id, pack_id)
);

create index on pack_places using gin (rejected);

alter table generation_jobs
    add column recipe jsonb,
    add column place_id uuid references pack_places on delete cascade;

create index on generation_jobs (place_id) where place_id is not null;
create index on generation_jobs (level_id);
create index on awards (level_id) where level_id is not null;

-- A tick of an earlier release would make a plain level for any job.
create policy recipes_need_a_tick_that_reads_them on generation_jobs as restrictive to kare_generator
    using (recipe is null or current_setting('kare.reads_recipes', true) = 'on');

-- A function, because RDS Proxy pins a connection on a bare set_config.
create function read_recipes() returns text language sql return set_config('kare.reads_recipes', 'on', true);

-- So that a list of puzzles can leave out the crosswords that an app cannot draw.
create function team_level_layout(level uuid) returns text
language sql stable security definer set search_path = public, pg_temp
return (select layout from levels where id = level and review_status = 'approved' and exact_audience is null);

create function is_in_published_pack(level uuid) returns boolean
language sql stable security definer set search_path = public, pg_temp
return exists (select from pack_places join packs on packs.id = pack_id where level_id = level and published);

-- Who may open a level alone. `is_playable` is the part of these that every app can list and draw.
create function is_open_level(id uuid, review_status text, audience text, exact_audience text) returns boolean language sql stable
return is_playable(review_status, audience)
    or review_status = 'approved' and (exact_audience = 'solo' or exact_audience = 'pack' and is_in_published_pack(id));

grant select (exact_audience, layout, arrows, theme) on levels to kare_guest, kare_player, kare_referee;
alter policy phones_read_approved_solo on levels using (is_open_level(id, review_status, audience, exact_audience));
alter policy referee_reads_approved on levels
    using (review_status = 'approved' and (exact_audience is null or is_open_level(id, review_status, audience, exact_audience)));
grant update (exact_audience) on levels to kare_admin;
create policy new_levels_have_no_audience on levels as restrictive for insert with check (exact_audience is null);

-- Its name puts it before record_change.
create function fix_exact_audience() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    if old.audience is not null then
        new.exact_audience := case when new.audience is not null then old.exact_audience end;
    elsif new.review_status <> 'approved' then
        new.exact_audience := null;
    else
        -- An earlier console asks for `solo` whatever the level, and sets no exact audience.
        new.exact_audience := coalesce(new.exact_audience, case
            when exists (select from pack_places where level_id = new.id or rejected @> array[new.id]) then 'pack'
            else coalesce(new.audience, 'solo') end);
        new.audience := new.exact_audience;
        if new.audience = 'team' or new.audience = 'solo' and new.layout is null then
            new.exact_audience := null;
        end if;
        new.audience := case when new.exact_audience is null then new.audience else 'team' end;
    end if;
    return new;
end $$;

create trigger fix_audience before update on levels for each row execute function fix_exact_audience();

-- Gives a place to a level, unless another that somebody has decided on or edited has it.
create function seat_level(level uuid, in_place_of uuid) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
declare
    place pack_places;
begin
    for place in select * from pack_places where rejected @> array[in_place_of] order by id for no key update loop
        update pack_places set level_id = level
        where id = place.id and not exists (select from levels where id = level_id and not is_untouched(version, bank_edits))
          and not exists (select from pack_places other where (other.pack_id, other.level_id) = (place.pack_id, level));
        if found then
            -- A tick that is under way finishes, and its level waits for review outside the pack.
            delete from generation_jobs where place_id = place.id and status in ('queued', 'failed');
        end if;
    end loop;
end $$;

create function keep_places_filled() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    if tg_op = 'INSERT' then
        perform seat_level(new.id, new.repaired_from);
    elsif new.review_status = 'rejected' then
        with emptied as (
            update pack_places set level_id = null, rejected = rejected || new.id where level_id = new.id returning *
        )
        insert into generation_jobs (target_difficulty, place_id, recipe)
        select difficulty, emptied.id, recipe from emptied join packs on packs.id = pack_id;
    else
        perform seat_level(new.id, new.id);
    end if;
    return null;
end $$;

create trigger seat_repair after insert on levels
for each row when (new.repaired_from is not null) execute function keep_places_filled();
create trigger refill_place after update of review_status on levels
for each row when ((old.review_status = 'rejected') <> (new.review_status = 'rejected')) execute function keep_places_filled();

-- The generator cannot add to the list, and may add this.
create function add_unlisted_word(spelled text, tier text) returns void
language sql security definer set search_path = public, pg_temp as $$
    insert into words (language, word, length, difficulty) values ('tr-unlisted', spelled, char_length(spelled), tier)
    on conflict do nothing
$$;

-- Once such a word is listed, its levels follow it, so that a lock reaches them.
create function adopt_unlisted_words() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    if (select min(word) from words where language = 'tr-unlisted') is not null then
        update level_words set word_id = added.id from words unlisted join added using (word)
        where unlisted.language = 'tr-unlisted' and added.language = 'tr' and word_id = unlisted.id;
    end if;
    return null;
end $$;

create trigger adopt after insert on words referencing new table as added execute function adopt_unlisted_words();

create function adopt_respelled_word() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    update level_words set word_id = new.id where word_id = (select id from words where language = 'tr-unlisted' and word = new.word);
    return null;
end $$;

create trigger adopt_respelled after update of word on words
for each row when (new.language = 'tr' and old.word <> new.word) execute function adopt_respelled_word();

-- Deletes some of the levels that have outlived prune_after_days untouched, and gives how many.
create function prune_levels() returns integer
language plpgsql security definer set search_path = public, pg_temp as $$
declare
    doomed uuid[];
begin
    if not exists (select from profile_settings where prune_after_days is not null) then
        return 0;
    end if;
    doomed := array(
        select id from levels join profile_settings on name = target_difficulty
        where review_status = 'pending' and is_untouched(version, bank_edits) and auto_generated and repaired_from is null
          and created_at < now() - make_interval(days => (select min(prune_after_days) from profile_settings))
          and created_at < now() - make_interval(days => prune_after_days)
          and not exists (select from pack_places where level_id = levels.id)
          and not exists (select from review_claims where level_id = levels.id and held_until > now())
        order by created_at limit 200 for update of levels skip locked);
    delete from generation_jobs where level_id = any (doomed);
    delete from levels where id = any (doomed);
    return cardinality(doomed);
end $$;

revoke execute on function fix_exact_audience, adopt_respelled_word, seat_level, keep_places_filled, add_unlisted_word, prune_levels,
    adopt_unlisted_words, is_in_published_pack, team_level_layout from public;
grant execute on function is_in_published_pack, team_level_layout to kare_guest, kare_player, kare_referee;
grant execute on function add_unlisted_word to kare_generator, kare_admin;
grant execute on function prune_levels to kare_generator;

alter table packs enable row level security;
alter table pack_places enable row level security;

grant select, insert, update, delete on packs, pack_places to kare_admin;
grant select on packs to kare_generator;
grant select, update (level_id) on pack_places to kare_generator;
create policy staff_manage on packs to kare_admin, kare_generator using (true);
create policy staff_manage on pack_places to kare_admin, kare_generator using (true);

grant select (id, name, metadata, published, offline, created_at) on packs to kare_guest, kare_player;
create policy phones_read_published on packs for select to kare_guest, kare_player using (published);
grant select (pack_id, position, level_id) on pack_places to kare_guest, kare_player;
create policy phones_read_published on pack_places for select to kare_guest, kare_player
    using (exists (select from packs where id = pack_id) and exists (select from levels where id = level_id));
