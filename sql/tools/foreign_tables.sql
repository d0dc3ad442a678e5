-- The tables and views of the database `earlier`. Every release has given each of its own tables a grain.
select
    if(schema_name = 'main', table_name, schema_name || '.' || table_name) as name,
    schema_name = 'main' and coalesce(regexp_matches(comment, '\. Grain: (one|no|at most one) row'), false) as is_ours
from duckdb_tables()
where database_name = 'earlier'
union all
select view_name as name, false as is_ours
from duckdb_views()
where database_name = 'earlier' and not internal
order by name
