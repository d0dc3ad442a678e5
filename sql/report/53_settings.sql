-- Assumptions: settings
-- These settings differ from the defaults.
select
    name as "Setting",
    if(value = [], '(none)', array_to_string(value, ', ')) as "This run",
    nullif(array_to_string(default_value, ', '), '') as "Default"
from chosen_settings
-- An export's report names its files already.
where is_departure and not (fact('runs_month') and regexp_matches(name, '\.file$|^sales\.channels\.'))
order by name
