-- Everything that the database `saved` defines, as text. Its seal is a digest of these and of each table's rows.
with entries (database_name, kind, schema_name, name, definition, comment) as (
    select database_name, 'schema', null, schema_name, sql, comment from duckdb_schemas()
    union all
    select database_name, 'table', schema_name, table_name, sql, comment from duckdb_tables()
    union all
    select database_name, 'column', schema_name, table_name, column_name, comment from duckdb_columns()
    union all
    select database_name, 'view', schema_name, view_name, sql, comment from duckdb_views()
    union all
    select database_name, 'index', schema_name, index_name, sql, comment from duckdb_indexes()
    union all
    select database_name, 'sequence', schema_name, sequence_name, sql, comment from duckdb_sequences()
    union all
    select database_name, 'trigger', schema_name, trigger_name, sql, comment from duckdb_triggers()
    union all
    select database_name, 'type', schema_name, type_name, logical_type, comment from duckdb_types() where not internal
    union all
    select database_name, 'macro', schema_name, function_name, concat(parameters::varchar, macro_definition), comment
    from duckdb_functions()
)

select kind, schema_name, name, definition, comment
from entries
where database_name = 'saved'
order by kind, schema_name, name, definition, comment
