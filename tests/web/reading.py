"""A page's words and tables, as a reader would take them in."""

import html
import re


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def table_in(page, caption):
    """Each row's cells by its first, the headings among them."""
    body = re.search(rf"<caption[^>]*>{caption}</caption>(.*?)</table>", page, re.DOTALL)[1]
    rows = (re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", r, re.DOTALL) for r in body.split("</tr>"))
    return {words(row[0]): list(filter(None, map(words, row[1:]))) for row in rows if row}
