-- The database's own lower() depends on its locale.
create function searched(name text) returns text language sql immutable parallel safe
return lower(translate(name, 'İIÇĞÖŞÜ', 'iıçğöşü'));

-- A name that holds a text holds all its runs of three characters. pg_trgm would need rights that a
-- hosted database may withhold, and skips Turkish letters in the C locale.
create function trigrams(folded text) returns text[] language plpgsql immutable strict parallel safe as $$
declare
    runs text[] := '{}';
begin
    for place in 1 .. char_length(folded) - 2 loop
        -- Every player's first name starts so, and these would tell nobody apart.
        if strpos('oyuncu ', substr(folded, place, 3)) = 0 then
            runs := runs || substr(folded, place, 3);
        end if;
    end loop;
    return runs;
end $$;

create index users_by_name on users using gin (trigrams(searched(name)) collate "C") with (fastupdate = off);
create index teams_by_name on teams using gin (trigrams(searched(name)) collate "C") with (fastupdate = off);
