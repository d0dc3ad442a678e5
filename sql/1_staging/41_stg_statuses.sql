-- What each status says about the money.
-- Grain: one row per status cell as written.
with spellings as (
    select distinct status from raw_sales
),

cleaned as (
    select
        spellings.status as written_status,
        lower(clean_cell(spellings.status, defaults.status)) as status
    from spellings
    cross join cell_defaults as defaults
),

doubtful as (
    select string_agg(word, '|') as pattern from doubtful_status_words
)

select
    cleaned.written_status,  -- the cell as written
    cleaned.status,  -- in lower case
    list_contains(settings.refund_statuses, cleaned.status)
        as is_refund_status,  -- it makes the amount negative
    cleaned.status = ''
    or regexp_matches(regexp_replace(cleaned.status, '[_-]', ' ', 'g'), doubtful.pattern)
        as sounds_doubtful  -- blank, or like money going back or never arriving
from cleaned
cross join settings
cross join doubtful
