// The book arrives as JSON. Its strings are only ever shown, never evaluated.
#let book = json(bytes(sys.inputs.book))
#let accent = rgb("#8c3220")
#let faint = rgb("#5f5547")
#let rule = rgb("#cbbda3")
#let tones = (best: rgb("#3f6b35"), good: rgb("#3f6b35"), bad: accent, worst: accent)

#set document(title: book.title)
#set page(paper: "a5", margin: (inside: 20mm, outside: 16mm, top: 19mm, bottom: 21mm))
#set text(font: "Libertinus Serif", size: 10.5pt, hyphenate: true)
#set par(justify: true, leading: 0.62em, spacing: 1.1em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)
#show link: set text(fill: accent)
#show heading: set text(weight: "regular", hyphenate: false)
#show heading: set par(justify: false)
#show heading.where(level: 1): set text(size: 20pt)
#show heading.where(level: 2): set text(size: 13pt)

// A heading's label, such as "Scene 2", travels as its supplement.
#let above(it) = if it.supplement != [] {
  text(size: 7.5pt, fill: accent, tracking: 0.14em, upper(it.supplement))
  linebreak()
}
#show heading.where(level: 1): it => {
  pagebreak(weak: true)
  v(14mm)
  block(width: 100%, below: 8mm, align(center, above(it) + it.body))
}
#show heading.where(level: 2): it => block(above: 1.5em, below: 0.8em, sticky: true, above(it) + it.body)
#set heading(supplement: [])

#let fitted(path, alt, width, height) = context {
  let size = measure(image(path))
  image(path, alt: alt, width: size.width * calc.min(1, width / size.width, height / size.height))
}

#let kind-of(part) = if type(part) == str { "text" } else { part.first() }

#let draw(part) = {
  if type(part) == str { return text(part) }
  let (kind, children, detail) = part
  let all(parts) = parts.map(draw).sum(default: [])
  if kind == "ul" { return list(..children.map(draw)) }
  if kind == "ol" { return enum(start: int(detail), ..children.map(draw)) }
  if kind == "code" { return raw(children.sum(default: "")) }
  if kind == "pre" { return raw(children.sum(default: ""), block: true) }
  if kind == "table" {
    let cells = children.map(row => row.at(1).map(draw))
    return table(columns: cells.first().len(), stroke: (x: none, y: 0.4pt + rule), ..cells.flatten())
  }
  if kind in ("chapter", "section") {
    let labelled = kind-of(children.first()) == "label"
    return heading(
      level: if kind == "chapter" { 1 } else { 2 },
      supplement: if labelled { draw(children.first()) } else { [] },
      all(children.slice(int(labelled))),
    )
  }
  if kind == "portrait" { return fitted(detail, children.first(), 26mm, 34mm) }
  if kind == "card" {
    let portraits = children.filter(child => kind-of(child) == "portrait")
    let body = all(children.filter(child => kind-of(child) != "portrait"))
    set par(justify: false, spacing: 0.7em)
    if portraits != () { body = grid(columns: (1fr, auto), gutter: 4mm, body, all(portraits)) }
    return block(width: 100%, below: 1.5em, body)
  }

  let body = all(children)
  if kind == "p" { par(body) }
  else if kind == "faint" { text(fill: faint, body) }
  else if kind in ("strong", "th") { strong(body) }
  else if kind == "em" { emph(body) }
  else if kind == "s" { strike(body) }
  else if kind == "br" { linebreak() }
  else if kind == "a" { link(detail, body) }
  else if kind == "ruling" {
    set text(size: 8.8pt)
    set par(justify: false, spacing: 0.62em)
    let stroke = (left: 1pt + tones.at(detail, default: rule))
    block(stroke: stroke, inset: (left: 7pt, y: 2pt), spacing: 10pt, body)
  }
  else if kind == "blockquote" { block(inset: (x: 1.2em), spacing: 1.3em, emph(body)) }
  else if kind == "hr" { block(width: 100%, spacing: 1.8em, align(center, line(length: 14mm, stroke: 0.5pt + faint))) }
  else if kind == "goal" {
    set par(justify: false)
    block(width: 100%, below: 8mm, align(center, text(fill: faint, emph(body))))
  }
  else if kind == "name" { block(sticky: true, below: 0.7em, text(size: 11pt, fill: accent, body)) }
  else if kind == "picture" {
    block(width: 100%, breakable: false, spacing: 1.4em, align(center, {
      fitted(detail, "A picture", 112mm, 125mm)
      text(size: 9pt, fill: faint, emph(body))
    }))
  }
  else { body }
}

#page({
  set par(justify: false)
  set text(hyphenate: false)
  set align(center)
  v(1fr)
  text(size: 28pt, book.title)
  block(spacing: 9mm, line(length: 18mm, stroke: 1.2pt + accent))
  par(text(size: 12pt, emph(book.subtitle)))
  par(text(size: 9.5pt, fill: faint, book.played))
  v(1.6fr)
  for line in book.colophon { par(text(size: 7.5pt, fill: faint, line)) }
})

#if book.body != () {
  show outline.entry: it => {
    let label = if it.element.supplement != [] { it.element.supplement + [: ] }
    block(spacing: 1em, link(it.element.location(), text(fill: black, label + it.inner())))
  }
  set outline.entry(fill: text(fill: rule, repeat(gap: 0.3em)[.]))
  outline(title: [Contents], depth: 1)
}

#set page(footer: context align(center, text(size: 9pt, fill: faint, counter(page).display())))
#for part in book.body { draw(part) }
