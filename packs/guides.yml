# The pages that every rule set's guides end with. A page is `title | introduction`, with illustrated steps and a table
# whose cells are separated by ` | `. `{key}` quotes a label of the interface, from lang/.
players: []
gm: []
