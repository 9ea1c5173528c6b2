- name: a missing mass is left out
  data: {birds: {table: birds.csv}}
  steps:
    - run: summarise(birds)
      equals: {table: summary.csv}
