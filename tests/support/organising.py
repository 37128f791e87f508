"""An organiser's forms, as a browser sends them."""


def scores_form(phone, page, number=""):
    """What the page of scores sends if nothing is typed."""
    form, sent = phone.get(f"{page}/scores?round={number}").soup.select_one(".table-scores"), {}
    for field in form.select("input[name]:not([type=checkbox])"):
        sent.setdefault(field["name"], []).append(field["value"])
    for field in form.select("select"):
        sent[field["name"]] = field.select_one("[selected]")["value"]
    return sent


def send_scores(phone, page, typed, form=None, overrule=()):
    """`typed` gives each table its totals, an outcome, or a tuple of both."""
    sent = dict(form or scores_form(phone, page))
    for table, score in typed.items():
        for part in score if isinstance(score, tuple) else [score]:
            sent[f"{'total' if isinstance(part, list) else 'outcome'}-{table}"] = part
    return phone.post(f"{page}/scores", **sent, **{f"overrule-{n}": 1 for n in overrule})


def type_scores(phone, page, typed, **options):
    assert send_scores(phone, page, typed, **options).location == page
