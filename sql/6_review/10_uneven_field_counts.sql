-- The field counts that suggest lost or shifted cells.
-- Grain: one row per file and such count.
with counts as (
    select file_number, field_count, count(*) as row_count
    from (
        select file_number, field_count from stg_sales
        union all
        select file_number, field_count from raw_customers
        union all
        select file_number, field_count from raw_rates
    )
    group by file_number, field_count
)

select
    file_number,
    field_count
from counts
inner join raw_files using (file_number)
window same_file as (partition by file_number)
qualify case
    -- Some exports leave their last cell off when it is blank, or have headings at the end that no row fills.
    when field_count < column_count
        then format_name is null or not list_has_all(ignored_columns, column_names[field_count + 1:])
            or (field_count < column_count - 1 and field_count < arg_max(field_count, row_count) over same_file)
    -- A separator may end every row. If the last column is read, a shift into it would show.
    when field_count > header_fields then count(*) over same_file > 1 or column_names[-1] in ignored_columns
    -- Of two counts that are equally common, the smaller is taken for the usual one.
    else field_count <> arg_min(field_count, (-row_count, field_count))
        filter (where field_count between column_count and header_fields) over same_file
end
