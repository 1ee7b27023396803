// Sends the form to be tried as it is typed, and takes from the answer the parts that are marked data-live.
(() => {
  const MILLISECONDS_OF_QUIET = 150
  const form = document.getElementById("form")
  let waiting, latest = 0, isChanged = false

  async function tryIt(button) {
    const attempt = ++latest
    const fields = new FormData(form, button)
    const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields)
    const text = await (await fetch(form.getAttribute("action"), {method: "POST", body})).text()
    if (attempt !== latest) return
    const answer = new DOMParser().parseFromString(text, "text/html")
    const focused = document.activeElement
    for (const part of form.querySelectorAll("[data-live]")) {
      const fresh = answer.getElementById(part.id)
      const isTypedIn = focused.matches("input") && part.contains(focused)
      if (!fresh || isTypedIn || fresh.isEqualNode(part)) continue
      if (part.querySelector("details[open]")) fresh.querySelector("details")?.setAttribute("open", "")
      part.replaceChildren(...fresh.childNodes)
    }
    if (!focused.isConnected) (document.getElementById(focused.id) ?? form.querySelector("input[type=search]"))?.focus()
  }

  form.addEventListener("input", event => {
    isChanged = true
    latest++
    event.target.removeAttribute("aria-invalid")
    clearTimeout(waiting)
    waiting = setTimeout(tryIt, MILLISECONDS_OF_QUIET)
  })
  form.addEventListener("submit", event => {
    clearTimeout(waiting)
    isChanged = event.submitter?.hasAttribute("data-tries")
    if (!isChanged) return
    event.preventDefault()
    tryIt(event.submitter)
  })
  window.addEventListener("beforeunload", event => isChanged && event.preventDefault())
  for (const button of form.querySelectorAll("[data-unscripted]")) button.remove()
  form.querySelector("[aria-invalid]")?.focus()
})()
