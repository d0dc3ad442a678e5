-- The first row in which two stray quotes have made one cell of several rows. It stops the run.
-- Each line of such a row is as wide as the header. Prose, unlike a row, has a space after its commas.
with broken as (
    select
        _line as line,
        this_file('column_count') as width,
        regexp_split_to_array(
            coalesce(_overlong_row, concat_ws(field_separator(), *columns(this_file('column_names')))), '[\r\n]+'
        ) as texts
    from records
    where _has_odd_line_break or _overlong_row is not null
),

measured as (
    select
        line,
        width,
        list_transform(texts, lambda text: field_count_of(text)) as widths,
        list_transform(texts, lambda text: field_count_of(replace(text, field_separator() || ' ', ''))) as tight_widths
    from broken
    where len(texts) > 1 and width > 1
)

select
    line,
    'a quote opens here, and another closes it ' || (len(widths) - 1) || ' line(s) further down, so whole rows are '
    || 'inside one cell. Remove the two quotes, or write such a value like "12"" pipe"' as problem
from measured
-- Some exports leave their last cell off when it is blank.
where len(list_filter(tight_widths, lambda fields: fields >= if(width > 4, width - 1, width))) > 1
    or (width > 4 and list_distinct(widths) = [width])
order by line
limit 1
