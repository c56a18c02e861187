create table teams (
    id uuid primary key,
    name text not null,
    join_code text not null unique,
    banned boolean not null default false,
    created_at timestamptz not null default clock_timestamp()
);

create index on teams (created_at, id);

create table team_members (
    team_id uuid not null references teams,
    user_id uuid not null references users on delete cascade,
    role text not null default 'member' check (role in ('admin', 'member')),
    play_role text,
    joined_at timestamptz not null default clock_timestamp(),
    primary key (team_id, user_id)
);

create index on team_members (user_id);

create table tournaments (
    id uuid primary key,
    name text not null,
    team_size integer not null check (team_size between 1 and 50),
    starts_at timestamptz not null,
    ends_at timestamptz not null check (ends_at > starts_at),
    freeze_at timestamptz check (freeze_at between starts_at and ends_at),
    created_at timestamptz not null default clock_timestamp()
);

create table tournament_entries (
    tournament_id uuid not null references tournaments on delete cascade,
    team_id uuid not null references teams,
    entered_at timestamptz not null default clock_timestamp(),
    primary key (tournament_id, team_id)
);

create table tournament_rosters (
    tournament_id uuid not null,
    -- No reference, so that deleting an account does not buy a second entry.
    user_id uuid not null,
    team_id uuid not null,
    constraint a_user_enters_once primary key (tournament_id, user_id),
    foreign key (tournament_id, team_id) references tournament_entries on delete cascade
);

create index on tournament_rosters (tournament_id, team_id);
create index on tournament_rosters (user_id);

-- A policy on team_members cannot read team_members, so this reads it as the owner.
create function my_teams() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = public, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
    return query select team_id from team_members where user_id = caller_id();
end $$;

-- Lets a route tell an outsider (403) from an id that names nothing (404).
create function team_exists(team uuid) returns boolean
language sql stable security definer set search_path = public, pg_temp
return exists (select from teams where id = team);

revoke execute on function my_teams, team_exists from public;
grant execute on function my_teams, team_exists to kare_player, kare_referee;

alter table teams enable row level security;
alter table team_members enable row level security;
alter table tournaments enable row level security;
alter table tournament_entries enable row level security;
alter table tournament_rosters enable row level security;

-- Players read their own teams, and write nothing: the referee checks the join code.
grant select on teams, team_members, tournaments, tournament_entries, tournament_rosters to kare_player;
create policy members_read on teams for select to kare_player using (id = any (array(select my_teams())));
create policy members_read on team_members for select to kare_player using (team_id = any (array(select my_teams())));
create policy members_read on tournament_entries for select to kare_player using (team_id = any (array(select my_teams())));
create policy members_read on tournament_rosters for select to kare_player using (team_id = any (array(select my_teams())));
create policy everyone_reads on tournaments for select to kare_player, kare_referee using (true);

grant select, insert, update (name, join_code) on teams to kare_referee;
grant select, insert, update (role, play_role), delete on team_members to kare_referee;
grant select on tournaments to kare_referee;
grant select, insert, delete on tournament_entries, tournament_rosters to kare_referee;

grant select, update (name, banned) on teams to kare_admin;
grant select on team_members, tournament_entries, tournament_rosters to kare_admin;
grant update (role) on team_members to kare_admin;
grant select, insert, update, delete on tournaments to kare_admin;
create policy admins_manage on tournaments to kare_admin using (true);

create policy staff_manage on teams to kare_referee, kare_admin using (true);
create policy staff_manage on team_members to kare_referee, kare_admin using (true);
create policy staff_manage on tournament_entries to kare_referee, kare_admin using (true);
create policy staff_manage on tournament_rosters to kare_referee, kare_admin using (true);
