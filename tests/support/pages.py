"""Reading the pages that `orrery report` writes."""

from html.parser import HTMLParser


class Page(HTMLParser):
    """The elements, the text, and each table row's words and labels."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.text, self.rows, self.row = [], "", [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if tag == "tr":
            self.row = []
        self.handle_data(dict(attributes).get("aria-label", ""))

    def handle_endtag(self, tag):
        if tag == "tr":
            self.rows.append(" ".join(self.row))

    def handle_data(self, data):
        self.text += data
        self.row += data.split()

    def lines(self):
        """The chart's two lines, as (x, y) in per cent from the top left."""
        points = [attributes["points"] for tag, attributes in self.elements if tag == "polyline"][2:]
        return [[tuple(map(float, point.split(","))) for point in line.split()] for line in points]
