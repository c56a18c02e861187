-- No policy stands behind these answers, so they follow the one rule for who may see a level.
create or replace function offline_answers(pack uuid) returns table (level_id uuid, start_x integer, start_y integer, direction text, answer text)
language sql stable security definer set search_path = public, pg_temp as $$
    select level_id, start_x, start_y, direction, answer
    from packs join pack_places on pack_id = packs.id join levels on levels.id = level_id join level_words using (level_id)
    where packs.id = pack and offline and published and exact_audience = 'pack'
      and is_open_level(levels.id, review_status, audience, exact_audience)
$$;

-- The rule takes longer to plan than a level to read, and a connection keeps a function's plans. It runs
-- with the caller's rights.
create function open_level(level uuid) returns table (
    id uuid, version integer, target_difficulty difficulty, grid_json jsonb, clues_json jsonb, credits text[],
    layout text, arrows jsonb, theme text)
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
#variable_conflict use_column
begin
    return query select id, version, target_difficulty, grid_json, clues_json, credits, layout, arrows, theme
    from levels where id = level and is_open_level(id, review_status, audience, exact_audience);
end $$;
