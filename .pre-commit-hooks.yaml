- id: cardgen-check
  name: cardgen check
  description: Check every game, in all its variants.
  entry: cardgen check
  language: python
  pass_filenames: false
  always_run: true
