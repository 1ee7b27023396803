// Numbers the lines of the text by setting an unseen copy behind it, and marks each that the build has a problem with.
(() => {
  const holder = document.querySelector(".typing")
  const area = holder.querySelector("textarea"), copy = holder.querySelector(".numbered-lines")
  const place = `gmfolio-place ${holder.dataset.file}`

  function redraw() {
    const texts = area.value.split("\n")
    while (copy.children.length > texts.length) copy.lastChild.remove()
    while (copy.children.length < texts.length) copy.append(document.createElement("div"))
    texts.forEach((text, index) => {
      const line = copy.children[index]
      if (line.textContent !== text) line.textContent = text
    })
  }

  function mark() {
    const listed = document.querySelector(".problems-here")
    const problems = [...document.querySelectorAll("#gmfolio-problems li")]
      .map(item => item.dataset).filter(problem => problem.file === holder.dataset.file)
    for (const line of copy.querySelectorAll(".has-a-problem")) line.className = ""
    listed.replaceChildren(...problems.map(problem => {
      copy.children[problem.line - 1]?.classList.add("has-a-problem")
      const item = document.createElement("li"), link = document.createElement("a")
      link.href = `#line-${problem.line}`
      link.textContent = problem.line
      item.append(link, ` ${problem.message}`)
      return item
    }))
  }

  function goToTheLine() {
    const number = Number(location.hash.replace("#line-", ""))
    if (!copy.children[number - 1]) return
    const start = area.value.split("\n", number - 1).reduce((sum, text) => sum + text.length + 1, 0)
    area.focus({preventScroll: true})
    area.setSelectionRange(start, start)
    copy.children[number - 1].scrollIntoView({block: "center"})
  }

  holder.classList.add("is-numbered")
  redraw()
  mark()
  const before = JSON.parse(sessionStorage.getItem(place))
  sessionStorage.removeItem(place)
  if (before) {
    area.focus({preventScroll: true})
    area.setSelectionRange(before.caret, before.caret)
    holder.scrollTop = before.scrolled
  }
  goToTheLine()

  area.addEventListener("input", redraw)
  document.addEventListener("gmfolio-problems", mark)
  window.addEventListener("hashchange", goToTheLine)
  area.form.addEventListener("submit", () => {
    sessionStorage.setItem(place, JSON.stringify({caret: area.selectionStart, scrolled: holder.scrollTop}))
  })
  document.addEventListener("keydown", event => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    area.form.requestSubmit(area.form.elements.save)
  })
})()
