-- A word's clues. words.definition is the text of the first, and triggers keep the two in step.
create table clues (
    id uuid primary key default gen_random_uuid(),
    word_id uuid not null references words on delete cascade,
    text text not null,
    -- What it said before each edit. Levels may still show these, and no import brings them back.
    former_texts text[] not null default '{}',
    source text not null default 'definition' check (source in ('definition', 'wiktionary', 'llm', 'manual')),
    tags jsonb not null default '[]' check (jsonb_typeof(tags) = 'array'),
    status text not null default 'unchecked' check (status in ('unchecked', 'checked', 'retired')),
    -- It was retired only because the word's definition was emptied, so a source may give it again.
    was_emptied boolean not null default false,
    checked_by uuid,
    checked_at timestamptz,
    -- The level whose approval checked it.
    checked_in uuid,
    place bigint generated always as identity
);

-- By hash, since an older import may have stored a clue too long for an index.
create unique index clues_stand_once on clues (word_id, hashtextextended(text, 0));
create index checked_clues on clues (checked_at) where status = 'checked';
create index on clues (checked_in) where checked_in is not null;

-- Apart from clues, so that a tick never waits for an editor.
create table clue_usage (
    clue_id uuid primary key references clues on delete cascade,
    uses integer not null default 0,
    last_tick_number bigint,
    -- From easy to expert: the number, within that difficulty, of the last level that showed it.
    last_in_difficulty bigint[] not null default '{0, 0, 0, 0}'
);

create index on clue_usage (last_tick_number);

-- With its spaces, for an idiom or a compound.
alter table words add column spelling text;

-- Each word, tag and clue of the bundled list is offered once, so that what an admin removed stays away.
create table offered_seeds (key text collate "C" primary key);

create table profile_settings (
    name difficulty primary key references difficulty_profiles,
    exclude_tags jsonb not null default '[]',
    checked_clues_only boolean not null default false,
    rest_in_difficulty integer not null default 100 check (rest_in_difficulty >= 0),
    rest_in_difficulty_three_letters integer not null default 40 check (rest_in_difficulty_three_letters >= 0),
    rest_in_difficulty_two_letters integer not null default 15 check (rest_in_difficulty_two_letters >= 0),
    prune_after_days integer check (prune_after_days > 0),
    layout text not null default 'kare',
    size jsonb
);

insert into profile_settings (name, exclude_tags)
select name, case name when 'easy' then '["mature"]' else '[]' end::jsonb from difficulty_profiles;

insert into clues (word_id, text, source, former_texts)
select id, words.definition, coalesce(clue_source, 'definition'), array_remove(array_agg(distinct taken.definition), null)
from words left join level_words taken on word_id = id and taken.definition <> words.definition
where words.definition is not null group by id;

with latest as (
    select levels.id, name, 101 - row_number() over (partition by name order by tick_number desc) as turn
    from difficulty_profiles, lateral (
        select id, tick_number from levels where target_difficulty = name and tick_number is not null
        order by tick_number desc limit 100) levels
), lasts as (
    select word_id, array[coalesce(max(turn) filter (where name = 'easy'), 0), coalesce(max(turn) filter (where name = 'medium'), 0),
                          coalesce(max(turn) filter (where name = 'hard'), 0), coalesce(max(turn) filter (where name = 'expert'), 0)] as numbers
    from latest join level_words on level_id = id group by word_id
)
insert into clue_usage (clue_id, uses, last_tick_number, last_in_difficulty)
select id, used_count, last_tick_number, coalesce(numbers, '{0, 0, 0, 0}')
from clues join word_usage using (word_id) left join lasts using (word_id) where used_count > 0;

create function bank_first_clues() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    -- Under its word's id, so that a large import fills both indexes in the same order.
    insert into clues (id, word_id, text, source)
    select id, id, definition, coalesce(clue_source, 'definition') from added where definition is not null;
    return null;
end $$;

create trigger bank_first after insert on words referencing new table as added execute function bank_first_clues();

create function follow_first_clue() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
    -- An admin has read what they wrote.
    editor uuid := case when new.clue_source = 'manual' then caller_id() end;
    standing text := case when editor is null then 'unchecked' else 'checked' end;
    read_at timestamptz := case when editor is not null then clock_timestamp() end;
    origin text := coalesce(new.clue_source, 'definition');
begin
    if new.definition is null then
        update clues set status = 'retired', was_emptied = true where word_id = new.id and status <> 'retired';
    elsif exists (select from clues where word_id = new.id and text = new.definition) then
        update clues set status = 'retired', was_emptied = false where word_id = new.id and text = old.definition;
        update clues set status = standing, source = origin, checked_by = editor, checked_at = read_at, checked_in = null
        where word_id = new.id and text = new.definition and status = 'retired';
    else
        update clues set text = new.definition, former_texts = array_remove(former_texts, new.definition) || text, source = origin,
                         status = standing, checked_by = editor, checked_at = read_at, checked_in = null
        where word_id = new.id and text = old.definition;
        if not found then
            insert into clues (word_id, text, source, status, checked_by, checked_at)
            values (new.id, new.definition, origin, standing, editor, read_at);
        end if;
    end if;
    return null;
end $$;

create trigger follow_first after update of definition on words
for each row when (old.definition is distinct from new.definition) execute function follow_first_clue();

-- Checking a clue is no revision: a warm tick sees it by the count of checked clues and the latest time.
create trigger revise before insert or update of text, tags, source on clues execute function revise_word_list();
create trigger revise_on_retiring after update of status on clues
for each row when ((old.status = 'retired') <> (new.status = 'retired')) execute function revise_word_list();

-- A question without its note on how many words the answer is.
create function bare_clue(question text) returns text language sql immutable
return regexp_replace(question, ' \(\d kelime\)$', '');

create function question_of(clues_json jsonb, direction text, number integer) returns text language sql immutable
return jsonb_path_query_first(clues_json->direction, '$[*] ? (@.number == $n).question', jsonb_build_object('n', number)) #>> '{}';

-- What players say of a clue.
create table clue_reports (
    id uuid primary key default gen_random_uuid(),
    user_id uuid not null references users on delete cascade,
    level_id uuid not null references levels on delete cascade,
    direction text not null,
    number integer not null,
    question text not null,
    reason text not null,
    note text,
    status text not null default 'open' check (status in ('open', 'mended', 'dismissed')),
    created_at timestamptz not null default clock_timestamp()
);

create unique index reported_once on clue_reports (user_id, level_id, direction, number, md5(question));
create index on clue_reports (level_id);
create index open_reports on clue_reports (created_at) where status = 'open';

create function close_mended_reports() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
    update clue_reports set status = 'mended'
    where level_id = new.id and status = 'open' and question <> question_of(new.clues_json, direction, number);
    return null;
end $$;

create trigger close_reports after update of clues_json on levels for each row execute function close_mended_reports();

revoke execute on function bank_first_clues, follow_first_clue, close_mended_reports from public;

alter table clues enable row level security;
alter table clue_usage enable row level security;
alter table offered_seeds enable row level security;
alter table profile_settings enable row level security;
alter table clue_reports enable row level security;

grant select, insert, update on clues to kare_admin;
grant select on clues to kare_generator;
create policy staff_manage on clues to kare_admin, kare_generator using (true);
grant select on clue_usage to kare_admin;
grant select, insert, update on clue_usage to kare_generator;
create policy staff_manage on clue_usage to kare_admin, kare_generator using (true);
grant select, insert on offered_seeds to kare_admin;
create policy admins_manage on offered_seeds to kare_admin using (true);
grant select, update on profile_settings to kare_admin;
grant select on profile_settings to kare_generator;
create policy staff_manage on profile_settings to kare_admin, kare_generator using (true);

grant select, insert (user_id, level_id, direction, number, question, reason, note) on clue_reports to kare_player;
create policy players_own on clue_reports to kare_player using (user_id = (select caller_id()))
    with check (user_id = (select caller_id()) and exists (select from levels where id = level_id));
-- Admins may know what was said, and not by whom.
grant select (id, level_id, direction, number, question, reason, note, status, created_at), update (status)
    on clue_reports to kare_admin;
create policy admins_manage on clue_reports to kare_admin using (true);
