# scikit-learn grew the two visible trees: one on R. A. Fisher's iris data (1936; UCI Machine
# Learning Repository, CC BY 4.0), and one on rows from a seeded random generator.

- name:
    en: the path of a tree for iris flowers
    vi: pruning_path của cây phân loại hoa diên vĩ (iris)
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  generator: random_tree
  data:
    tree: &iris
      samples: 150
      impurity: 0.6666666666666667
      label: 0
      feature: 3
      threshold: 0.8
      left: {samples: 50, impurity: 0.0, label: 0}
      right:
        samples: 100
        impurity: 0.5
        label: 1
        feature: 3
        threshold: 1.75
        left:
          samples: 54
          impurity: 0.16803840877914955
          label: 1
          feature: 2
          threshold: 4.95
          left:
            samples: 48
            impurity: 0.04079861111111116
            label: 1
            feature: 3
            threshold: 1.65
            left: {samples: 47, impurity: 0.0, label: 1}
            right: {samples: 1, impurity: 0.0, label: 2}
          right:
            samples: 6
            impurity: 0.4444444444444444
            label: 2
            feature: 3
            threshold: 1.55
            left: {samples: 3, impurity: 0.0, label: 2}
            right:
              samples: 3
              impurity: 0.4444444444444444
              label: 1
              feature: 2
              threshold: 5.45
              left: {samples: 2, impurity: 0.0, label: 1}
              right: {samples: 1, impurity: 0.0, label: 2}
        right:
          samples: 46
          impurity: 0.042533081285444196
          label: 2
          feature: 2
          threshold: 4.85
          left:
            samples: 3
            impurity: 0.4444444444444444
            label: 2
            feature: 1
            threshold: 3.1
            left: {samples: 2, impurity: 0.0, label: 2}
            right: {samples: 1, impurity: 0.0, label: 1}
          right: {samples: 43, impurity: 0.0, label: 2}
  steps:
    - run: pruning_path(tree)
      recorded: [[0.0, 0.006521739130434777, 0.008888888888888889, 0.013055555555555572, 0.029660493827160496, 0.25979602791196993, 0.3333333333333334], [0.0, 0.013043478260869554, 0.03082125603864733, 0.0438768115942029, 0.0735373054213634, 0.3333333333333333, 0.6666666666666667]]
      check: same_path
      shape: any

- name:
    en: pruning a tree for iris flowers
    vi: tỉa cây phân loại hoa diên vĩ (iris)
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  generator: tree_and_alpha
  data:
    tree: *iris
    alpha: 0.02
  steps:
    - run: prune(tree, alpha)
      recorded: {"samples": 150, "impurity": 0.6666666666666667, "label": 0, "feature": 3, "threshold": 0.8, "left": {"samples": 50, "impurity": 0.0, "label": 0}, "right": {"samples": 100, "impurity": 0.5, "label": 1, "feature": 3, "threshold": 1.75, "left": {"samples": 54, "impurity": 0.16803840877914955, "label": 1, "feature": 2, "threshold": 4.95, "left": {"samples": 48, "impurity": 0.04079861111111116, "label": 1}, "right": {"samples": 6, "impurity": 0.4444444444444444, "label": 2}}, "right": {"samples": 46, "impurity": 0.042533081285444196, "label": 2}}}

- name:
    en: the path of a full tree grown by entropy
    vi: pruning_path của cây mọc hết cỡ theo entropy
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  data:
    tree: &entropy
      samples: 160
      impurity: 1.5825065808828167
      label: 2
      feature: 3
      threshold: -0.44
      left:
        samples: 57
        impurity: 0.8997437586982626
        label: -3
        feature: 5
        threshold: 0.415
        left:
          samples: 39
          impurity: 0.5524951143251111
          label: -3
          feature: 3
          threshold: -1.915
          left:
            samples: 11
            impurity: 0.9456603046006402
            label: -3
            feature: 5
            threshold: -1.07
            left:
              samples: 8
              impurity: 0.5435644431995964
              label: -3
              feature: 3
              threshold: -1.94
              left: {samples: 7, impurity: 0.0, label: -3}
              right: {samples: 1, impurity: 0.0, label: 7}
            right: {samples: 3, impurity: 0.0, label: 7}
          right:
            samples: 28
            impurity: 0.22228483068568797
            label: -3
            feature: 2
            threshold: -4.275
            left:
              samples: 3
              impurity: 0.9182958340544896
              label: -3
              feature: 5
              threshold: -1.64
              left: {samples: 2, impurity: 0.0, label: -3}
              right: {samples: 1, impurity: 0.0, label: 7}
            right: {samples: 25, impurity: 0.0, label: -3}
        right:
          samples: 18
          impurity: 0.8524051786494786
          label: 7
          feature: 2
          threshold: 0.685
          left:
            samples: 15
            impurity: 0.5665095065529053
            label: 7
            feature: 3
            threshold: -1.425
            left: {samples: 7, impurity: 0.0, label: 7}
            right:
              samples: 8
              impurity: 0.8112781244591328
              label: 7
              feature: 4
              threshold: 0.915
              left: {samples: 4, impurity: 0.0, label: 7}
              right:
                samples: 4
                impurity: 1.0
                label: -3
                feature: 1
                threshold: -0.725
                left: {samples: 1, impurity: 0.0, label: 7}
                right:
                  samples: 3
                  impurity: 0.9182958340544896
                  label: -3
                  feature: 0
                  threshold: -1.1
                  left: {samples: 1, impurity: 0.0, label: -3}
                  right:
                    samples: 2
                    impurity: 1.0
                    label: -3
                    feature: 4
                    threshold: 1.71
                    left: {samples: 1, impurity: 0.0, label: 7}
                    right: {samples: 1, impurity: 0.0, label: -3}
          right: {samples: 3, impurity: 0.0, label: -3}
      right:
        samples: 103
        impurity: 1.3352293513349602
        label: 2
        feature: 2
        threshold: 3.905
        left:
          samples: 97
          impurity: 1.321446427691328
          label: 2
          feature: 4
          threshold: -1.09
          left:
            samples: 17
            impurity: 0.5225593745369408
            label: 2
            feature: 1
            threshold: 0.69
            left: {samples: 15, impurity: 0.0, label: 2}
            right: {samples: 2, impurity: 0.0, label: -3}
          right:
            samples: 80
            impurity: 1.3564316222456805
            label: 2
            feature: 0
            threshold: 1.97
            left:
              samples: 71
              impurity: 1.395098026237173
              label: 2
              feature: 0
              threshold: -0.255
              left:
                samples: 25
                impurity: 1.0154312795575997
                label: 2
                feature: 2
                threshold: 2.075
                left:
                  samples: 21
                  impurity: 0.4537163391869448
                  label: 2
                  feature: 1
                  threshold: -0.3
                  left: {samples: 15, impurity: 0.0, label: 2}
                  right:
                    samples: 6
                    impurity: 0.9182958340544896
                    label: 2
                    feature: 1
                    threshold: 0.035
                    left: {samples: 2, impurity: 0.0, label: -3}
                    right: {samples: 4, impurity: 0.0, label: 2}
                right: {samples: 4, impurity: 0.0, label: 7}
              right:
                samples: 46
                impurity: 1.3497042626097349
                label: 7
                feature: 4
                threshold: -0.01
                left:
                  samples: 16
                  impurity: 0.9886994082884974
                  label: 2
                  feature: 3
                  threshold: 1.25
                  left: {samples: 7, impurity: 0.0, label: 2}
                  right:
                    samples: 9
                    impurity: 0.7642045065086203
                    label: 7
                    feature: 4
                    threshold: -0.39
                    left: {samples: 6, impurity: 0.0, label: 7}
                    right:
                      samples: 3
                      impurity: 0.9182958340544896
                      label: 2
                      feature: 1
                      threshold: -1.22
                      left: {samples: 1, impurity: 0.0, label: 2}
                      right:
                        samples: 2
                        impurity: 1.0
                        label: 2
                        feature: 5
                        threshold: 1.21
                        left: {samples: 1, impurity: 0.0, label: 7}
                        right: {samples: 1, impurity: 0.0, label: 2}
                right:
                  samples: 30
                  impurity: 1.2419460322060458
                  label: 7
                  feature: 4
                  threshold: 2.2
                  left:
                    samples: 23
                    impurity: 0.6665783579949205
                    label: 7
                    feature: 1
                    threshold: -0.365
                    left: {samples: 16, impurity: 0.0, label: 7}
                    right:
                      samples: 7
                      impurity: 0.9852281360342516
                      label: -3
                      feature: 5
                      threshold: 1.0
                      left: {samples: 4, impurity: 0.0, label: -3}
                      right: {samples: 3, impurity: 0.0, label: 7}
                  right:
                    samples: 7
                    impurity: 1.3787834934861756
                    label: 2
                    feature: 3
                    threshold: 0.53
                    left: {samples: 1, impurity: 0.0, label: 7}
                    right:
                      samples: 6
                      impurity: 0.9182958340544896
                      label: 2
                      feature: 2
                      threshold: -4.495
                      left: {samples: 3, impurity: 0.0, label: 2}
                      right:
                        samples: 3
                        impurity: 0.9182958340544896
                        label: -3
                        feature: 0
                        threshold: 0.155
                        left: {samples: 1, impurity: 0.0, label: 2}
                        right: {samples: 2, impurity: 0.0, label: -3}
            right: {samples: 9, impurity: 0.0, label: 2}
        right: {samples: 6, impurity: 0.0, label: 7}
  steps:
    - run: pruning_path(tree)
      recorded: [[0.0, 0.008333333333333333, 0.00860902344426084, 0.01405513311966744, 0.01721804688852168, 0.01721804688852168, 0.021681798481473717, 0.025768456602588207, 0.025885684062976828, 0.02717822215997982, 0.02977513475914325, 0.03429630829338531, 0.042785316358731465, 0.04310373095149851, 0.05271690801027131, 0.05552193354454996, 0.05588343733773986, 0.06651380893482953, 0.07128834327174907, 0.08996744732144393, 0.40241897192468007], [0.0, 0.025, 0.042218046888521675, 0.07032831312785656, 0.08754636001637824, 0.12198245379342158, 0.14366425227489532, 0.16943270887748352, 0.19531839294046036, 0.22249661510044016, 0.2820468846187267, 0.3506395012054973, 0.3934248175642287, 0.4365285485157272, 0.48924545652599855, 0.5447673900705485, 0.6006508274082885, 0.7336784452779475, 1.0901201616366927, 1.1800876089581367, 1.5825065808828167]]
      check: same_path
      shape: any

- name:
    en: pruning a full tree grown by entropy
    vi: tỉa cây mọc hết cỡ theo entropy
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  data:
    tree: *entropy
    alpha: 0.032
  steps:
    - run: prune(tree, alpha)
      recorded: {"samples": 160, "impurity": 1.5825065808828167, "label": 2, "feature": 3, "threshold": -0.44, "left": {"samples": 57, "impurity": 0.8997437586982626, "label": -3, "feature": 5, "threshold": 0.415, "left": {"samples": 39, "impurity": 0.5524951143251111, "label": -3, "feature": 3, "threshold": -1.915, "left": {"samples": 11, "impurity": 0.9456603046006402, "label": -3, "feature": 5, "threshold": -1.07, "left": {"samples": 8, "impurity": 0.5435644431995964, "label": -3}, "right": {"samples": 3, "impurity": 0.0, "label": 7}}, "right": {"samples": 28, "impurity": 0.22228483068568797, "label": -3}}, "right": {"samples": 18, "impurity": 0.8524051786494786, "label": 7, "feature": 2, "threshold": 0.685, "left": {"samples": 15, "impurity": 0.5665095065529053, "label": 7}, "right": {"samples": 3, "impurity": 0.0, "label": -3}}}, "right": {"samples": 103, "impurity": 1.3352293513349602, "label": 2, "feature": 2, "threshold": 3.905, "left": {"samples": 97, "impurity": 1.321446427691328, "label": 2, "feature": 4, "threshold": -1.09, "left": {"samples": 17, "impurity": 0.5225593745369408, "label": 2, "feature": 1, "threshold": 0.69, "left": {"samples": 15, "impurity": 0.0, "label": 2}, "right": {"samples": 2, "impurity": 0.0, "label": -3}}, "right": {"samples": 80, "impurity": 1.3564316222456805, "label": 2, "feature": 0, "threshold": 1.97, "left": {"samples": 71, "impurity": 1.395098026237173, "label": 2, "feature": 0, "threshold": -0.255, "left": {"samples": 25, "impurity": 1.0154312795575997, "label": 2, "feature": 2, "threshold": 2.075, "left": {"samples": 21, "impurity": 0.4537163391869448, "label": 2}, "right": {"samples": 4, "impurity": 0.0, "label": 7}}, "right": {"samples": 46, "impurity": 1.3497042626097349, "label": 7, "feature": 4, "threshold": -0.01, "left": {"samples": 16, "impurity": 0.9886994082884974, "label": 2, "feature": 3, "threshold": 1.25, "left": {"samples": 7, "impurity": 0.0, "label": 2}, "right": {"samples": 9, "impurity": 0.7642045065086203, "label": 7}}, "right": {"samples": 30, "impurity": 1.2419460322060458, "label": 7, "feature": 4, "threshold": 2.2, "left": {"samples": 23, "impurity": 0.6665783579949205, "label": 7, "feature": 1, "threshold": -0.365, "left": {"samples": 16, "impurity": 0.0, "label": 7}, "right": {"samples": 7, "impurity": 0.9852281360342516, "label": -3, "feature": 5, "threshold": 1.0, "left": {"samples": 4, "impurity": 0.0, "label": -3}, "right": {"samples": 3, "impurity": 0.0, "label": 7}}}, "right": {"samples": 7, "impurity": 1.3787834934861756, "label": 2}}}}, "right": {"samples": 9, "impurity": 0.0, "label": 2}}}, "right": {"samples": 6, "impurity": 0.0, "label": 7}}}

- name:
    en: the path of a tree of depth 20
    vi: dãy alpha của cây sâu 20 tầng
  hint: &every_depth
    en: >-
      Look at every split, however deep it lies, and on whichever side.
    vi: >-
      Hãy xét mọi nút tách, dù nó nằm sâu đến đâu và ở nhánh nào.
  steps:
    # The tree turns left and right by turns. The deeper a split, the weaker it is.
    - &deepest
      run: |
        tree = dict(samples=1, impurity=0.0, label=0)
        for k in range(1, 21):
            sides = [tree, dict(samples=1, impurity=0.0, label=k)]
            node = dict(samples=k + 1, impurity=k / 2, label=0, feature=k, threshold=0.5)
            tree = dict(node, left=sides[k % 2], right=sides[1 - k % 2])
    - run: list(map(np.ravel, pruning_path(tree)))
      recorded: [[0.0, 0.047619047619047616, 0.09523809523809523, 0.14285714285714285,
        0.19047619047619047, 0.23809523809523808, 0.2857142857142857, 0.3333333333333333,
        0.38095238095238093, 0.42857142857142855, 0.47619047619047616, 0.5238095238095238,
        0.5714285714285714, 0.6190476190476191, 0.6666666666666666, 0.7142857142857143,
        0.7619047619047619, 0.8095238095238095, 0.8571428571428571, 0.9047619047619048,
        0.9523809523809523], [0.0, 0.047619047619047616, 0.14285714285714285, 0.2857142857142857,
        0.47619047619047616, 0.7142857142857143, 1.0, 1.3333333333333333, 1.7142857142857142,
        2.142857142857143, 2.619047619047619, 3.142857142857143, 3.7142857142857144,
        4.333333333333333, 5.0, 5.714285714285714, 6.476190476190476, 7.285714285714286,
        8.142857142857142, 9.047619047619047, 10.0]]

- name:
    en: pruning a tree of depth 20
    vi: tỉa cây sâu 20 tầng
  hint: *every_depth
  steps:
    - *deepest
    - run: |
        def leaves(node):
            if node.get("left") is None:
                return 1
            return leaves(node["left"]) + leaves(node["right"])
    - run: leaves(prune(tree, 0.06))
      equals: 20
    - run: leaves(prune(tree, 0.93))
      equals: 2

# "judge generate" replaces everything from here
- name: {en: "generated 1", vi: "sinh tự động 1"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    tree: {"samples": 65, "impurity": 0.6598816568047337, "label": 2, "feature": 4, "threshold": -0.94, "left": {"samples": 27, "impurity": 0.598079561042524, "label": 1, "feature": 4, "threshold": 1.32, "left": {"samples": 10, "impurity": 0.5800000000000001, "label": 1, "feature": 0, "threshold": 0.15, "left": {"samples": 4, "impurity": 0.625, "label": 1, "feature": 4, "threshold": -2.76, "left": {"samples": 1, "impurity": 0.0, "label": 0}, "right": {"samples": 3, "impurity": 0.4444444444444444, "label": 1}}, "right": {"samples": 6, "impurity": 0.5, "label": 1, "feature": 1, "threshold": 0.49, "left": {"samples": 1, "impurity": 0.0, "label": 2}, "right": {"samples": 5, "impurity": 0.48, "label": 1}}}, "right": {"samples": 17, "impurity": 0.6020761245674741, "label": 1, "feature": 1, "threshold": -0.04, "left": {"samples": 12, "impurity": 0.48611111111111116, "label": 1, "feature": 4, "threshold": -1.04, "left": {"samples": 8, "impurity": 0.0, "label": 1}, "right": {"samples": 4, "impurity": 0.375, "label": 0}}, "right": {"samples": 5, "impurity": 0.31999999999999995, "label": 2, "feature": 0, "threshold": -1.23, "left": {"samples": 2, "impurity": 0.5, "label": 1}, "right": {"samples": 3, "impurity": 0.0, "label": 2}}}}, "right": {"samples": 38, "impurity": 0.6052631578947368, "label": 2, "feature": 1, "threshold": -1.42, "left": {"samples": 15, "impurity": 0.5511111111111111, "label": 2, "feature": 1, "threshold": 2.1, "left": {"samples": 5, "impurity": 0.0, "label": 2}, "right": {"samples": 10, "impurity": 0.64, "label": 1}}, "right": {"samples": 23, "impurity": 0.5066162570888468, "label": 0, "feature": 0, "threshold": 2.13, "left": {"samples": 6, "impurity": 0.2777777777777778, "label": 0, "feature": 3, "threshold": 0.9, "left": {"samples": 1, "impurity": 0.0, "label": 0}, "right": {"samples": 5, "impurity": 0.31999999999999995, "label": 0}}, "right": {"samples": 17, "impurity": 0.4982698961937716, "label": 0, "feature": 1, "threshold": -2.1, "left": {"samples": 7, "impurity": 0.24489795918367352, "label": 2}, "right": {"samples": 10, "impurity": 0.31999999999999995, "label": 0}}}}}
  steps:
    - run: pruning_path(tree)
      recorded: [[0.0, 0.0010256410256410321, 0.009230769230769225, 0.009230769230769232, 0.01128205128205129, 0.028717948717948697, 0.03716999050332384, 0.03900939640070074, 0.047402452619843966, 0.05760245452553134], [0.29457875457875454, 0.29560439560439555, 0.3048351648351648, 0.314065934065934, 0.33663003663003666, 0.36534798534798535, 0.4768579568579569, 0.5548767496593583, 0.6022792022792024, 0.6598816568047337]]
      check: same_path
      shape: any

- name: {en: "generated 2", vi: "sinh tự động 2"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    tree: {"samples": 65, "impurity": 0.6220118343195267, "label": 2, "feature": 0, "threshold": 0.92, "left": {"samples": 42, "impurity": 0.6485260770975056, "label": 1, "feature": 4, "threshold": 0.05, "left": {"samples": 11, "impurity": 0.4628099173553719, "label": 1, "feature": 0, "threshold": -0.72, "left": {"samples": 3, "impurity": 0.0, "label": 1}, "right": {"samples": 8, "impurity": 0.5, "label": 0, "feature": 2, "threshold": -1.91, "left": {"samples": 4, "impurity": 0.0, "label": 0}, "right": {"samples": 4, "impurity": 0.0, "label": 1}}}, "right": {"samples": 31, "impurity": 0.6326742976066597, "label": 2, "feature": 2, "threshold": 0.27, "left": {"samples": 10, "impurity": 0.56, "label": 0, "feature": 0, "threshold": 0.98, "left": {"samples": 2, "impurity": 0.5, "label": 1}, "right": {"samples": 8, "impurity": 0.40625, "label": 0}}, "right": {"samples": 21, "impurity": 0.4897959183673469, "label": 2, "feature": 3, "threshold": 2.29, "left": {"samples": 10, "impurity": 0.31999999999999995, "label": 2}, "right": {"samples": 11, "impurity": 0.4628099173553719, "label": 1}}}}, "right": {"samples": 23, "impurity": 0.446124763705104, "label": 2, "feature": 2, "threshold": -0.73, "left": {"samples": 19, "impurity": 0.40997229916897504, "label": 2, "feature": 2, "threshold": -0.96, "left": {"samples": 3, "impurity": 0.4444444444444444, "label": 2, "feature": 2, "threshold": 0.09, "left": {"samples": 2, "impurity": 0.5, "label": 0}, "right": {"samples": 1, "impurity": 0.0, "label": 2}}, "right": {"samples": 16, "impurity": 0.375, "label": 2, "feature": 4, "threshold": -1.65, "left": {"samples": 11, "impurity": 0.0, "label": 2}, "right": {"samples": 5, "impurity": 0.31999999999999995, "label": 1}}}, "right": {"samples": 4, "impurity": 0.5, "label": 1}}}
  steps:
    - run: pruning_path(tree)
      recorded: [[0.0, 0.005128205128205127, 0.020769230769230776, 0.02732069862504646, 0.0306893106893107, 0.03916083916083916, 0.04714500660988957], [0.2637062937062937, 0.26883449883449884, 0.2896037296037296, 0.37156582547886896, 0.40225513616817965, 0.480576814489858, 0.6220118343195267]]
      check: same_path
      shape: any

- name: {en: "generated 3", vi: "sinh tự động 3"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    tree: {"samples": 61, "impurity": 0.6229508196721312, "label": 0, "feature": 0, "threshold": -1.36, "left": {"samples": 33, "impurity": 0.5215794306703397, "label": 0, "feature": 1, "threshold": 1.05, "left": {"samples": 26, "impurity": 0.47337278106508873, "label": 0}, "right": {"samples": 7, "impurity": 0.5714285714285714, "label": 1, "feature": 3, "threshold": -1.39, "left": {"samples": 3, "impurity": 0.6666666666666667, "label": 0, "feature": 2, "threshold": 0.52, "left": {"samples": 1, "impurity": 0.0, "label": 2}, "right": {"samples": 2, "impurity": 0.5, "label": 0}}, "right": {"samples": 4, "impurity": 0.375, "label": 1}}}, "right": {"samples": 28, "impurity": 0.6556122448979591, "label": 0, "feature": 2, "threshold": -0.36, "left": {"samples": 12, "impurity": 0.48611111111111116, "label": 2}, "right": {"samples": 16, "impurity": 0.6328125, "label": 1, "feature": 3, "threshold": 2.12, "left": {"samples": 6, "impurity": 0.5, "label": 1, "feature": 3, "threshold": 1.39, "left": {"samples": 2, "impurity": 0.0, "label": 2}, "right": {"samples": 4, "impurity": 0.375, "label": 1}}, "right": {"samples": 10, "impurity": 0.48, "label": 0, "feature": 2, "threshold": 0.67, "left": {"samples": 3, "impurity": 0.0, "label": 1}, "right": {"samples": 7, "impurity": 0.24489795918367352, "label": 0}}}}}
  steps:
    - run: pruning_path(tree)
      recorded: [[0.0, 0.012295081967213115, 0.014826703351293515, 0.02459016393442623, 0.04196827762401532], [0.3910706779559239, 0.41566084189035013, 0.4304875452416436, 0.4550777091760699, 0.6229508196721312]]
      check: same_path
      shape: any

- name: {en: "generated 4", vi: "sinh tự động 4"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    tree: {"samples": 29, "impurity": 0.4946492271105827, "label": 1, "feature": 0, "threshold": 0.38, "left": {"samples": 9, "impurity": 0.345679012345679, "label": 1, "feature": 0, "threshold": 1.13, "left": {"samples": 1, "impurity": 0.0, "label": 0}, "right": {"samples": 8, "impurity": 0.21875, "label": 1, "feature": 0, "threshold": 0.84, "left": {"samples": 3, "impurity": 0.0, "label": 1}, "right": {"samples": 5, "impurity": 0.31999999999999995, "label": 1, "feature": 1, "threshold": -1.06, "left": {"samples": 1, "impurity": 0.0, "label": 0}, "right": {"samples": 4, "impurity": 0.0, "label": 1}}}}, "right": {"samples": 20, "impurity": 0.495, "label": 0, "feature": 0, "threshold": -3.26, "left": {"samples": 12, "impurity": 0.48611111111111116, "label": 1, "feature": 4, "threshold": -0.73, "left": {"samples": 7, "impurity": 0.40816326530612246, "label": 1, "feature": 0, "threshold": -1.35, "left": {"samples": 4, "impurity": 0.0, "label": 1}, "right": {"samples": 3, "impurity": 0.4444444444444444, "label": 0}}, "right": {"samples": 5, "impurity": 0.48, "label": 0, "feature": 2, "threshold": -0.32, "left": {"samples": 1, "impurity": 0.0, "label": 1}, "right": {"samples": 4, "impurity": 0.375, "label": 0}}}, "right": {"samples": 8, "impurity": 0.375, "label": 0, "feature": 3, "threshold": 1.57, "left": {"samples": 3, "impurity": 0.0, "label": 0}, "right": {"samples": 5, "impurity": 0.48, "label": 0, "feature": 1, "threshold": -0.36, "left": {"samples": 3, "impurity": 0.4444444444444444, "label": 0}, "right": {"samples": 2, "impurity": 0.5, "label": 0}}}}}
    alpha: 0.015026
  steps:
    - run: prune(tree, alpha)
      recorded: {"samples": 29, "impurity": 0.4946492271105827, "label": 1, "feature": 0, "threshold": 0.38, "left": {"samples": 9, "impurity": 0.345679012345679, "label": 1, "feature": 0, "threshold": 1.13, "left": {"samples": 1, "impurity": 0.0, "label": 0}, "right": {"samples": 8, "impurity": 0.21875, "label": 1, "feature": 0, "threshold": 0.84, "left": {"samples": 3, "impurity": 0.0, "label": 1}, "right": {"samples": 5, "impurity": 0.31999999999999995, "label": 1, "feature": 1, "threshold": -1.06, "left": {"samples": 1, "impurity": 0.0, "label": 0}, "right": {"samples": 4, "impurity": 0.0, "label": 1}}}}, "right": {"samples": 20, "impurity": 0.495, "label": 0, "feature": 0, "threshold": -3.26, "left": {"samples": 12, "impurity": 0.48611111111111116, "label": 1, "feature": 4, "threshold": -0.73, "left": {"samples": 7, "impurity": 0.40816326530612246, "label": 1, "feature": 0, "threshold": -1.35, "left": {"samples": 4, "impurity": 0.0, "label": 1}, "right": {"samples": 3, "impurity": 0.4444444444444444, "label": 0}}, "right": {"samples": 5, "impurity": 0.48, "label": 0, "feature": 2, "threshold": -0.32, "left": {"samples": 1, "impurity": 0.0, "label": 1}, "right": {"samples": 4, "impurity": 0.375, "label": 0}}}, "right": {"samples": 8, "impurity": 0.375, "label": 0, "feature": 3, "threshold": 1.57, "left": {"samples": 3, "impurity": 0.0, "label": 0}, "right": {"samples": 5, "impurity": 0.48, "label": 0}}}}

- name: {en: "generated 5", vi: "sinh tự động 5"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    tree: {"samples": 78, "impurity": 0.6653517422748192, "label": 2, "feature": 2, "threshold": -0.44, "left": {"samples": 34, "impurity": 0.4982698961937716, "label": 1, "feature": 4, "threshold": 0.09, "left": {"samples": 7, "impurity": 0.40816326530612246, "label": 2, "feature": 1, "threshold": -0.73, "left": {"samples": 4, "impurity": 0.5, "label": 1, "feature": 1, "threshold": -0.53, "left": {"samples": 2, "impurity": 0.0, "label": 1}, "right": {"samples": 2, "impurity": 0.0, "label": 2}}, "right": {"samples": 3, "impurity": 0.0, "label": 2}}, "right": {"samples": 27, "impurity": 0.4828532235939643, "label": 1, "feature": 1, "threshold": -1.99, "left": {"samples": 9, "impurity": 0.4444444444444444, "label": 2, "feature": 1, "threshold": 0.12, "left": {"samples": 4, "impurity": 0.375, "label": 1}, "right": {"samples": 5, "impurity": 0.0, "label": 2}}, "right": {"samples": 18, "impurity": 0.4012345679012346, "label": 1, "feature": 4, "threshold": -0.03, "left": {"samples": 4, "impurity": 0.0, "label": 1}, "right": {"samples": 14, "impurity": 0.4591836734693877, "label": 1}}}}, "right": {"samples": 44, "impurity": 0.5950413223140496, "label": 0, "feature": 1, "threshold": 0.75, "left": {"samples": 21, "impurity": 0.5714285714285714, "label": 2, "feature": 4, "threshold": -0.62, "left": {"samples": 7, "impurity": 0.5714285714285714, "label": 0, "feature": 2, "threshold": 1.24, "left": {"samples": 2, "impurity": 0.0, "label": 2}, "right": {"samples": 5, "impurity": 0.31999999999999995, "label": 0}}, "right": {"samples": 14, "impurity": 0.5, "label": 2, "feature": 0, "threshold": -0.41, "left": {"samples": 5, "impurity": 0.64, "label": 0}, "right": {"samples": 9, "impurity": 0.345679012345679, "label": 2}}}, "right": {"samples": 23, "impurity": 0.446124763705104, "label": 0, "feature": 0, "threshold": 0.25, "left": {"samples": 15, "impurity": 0.5244444444444445, "label": 0, "feature": 3, "threshold": -0.07, "left": {"samples": 13, "impurity": 0.5207100591715976, "label": 0}, "right": {"samples": 2, "impurity": 0.5, "label": 0}}, "right": {"samples": 8, "impurity": 0.21875, "label": 0, "feature": 4, "threshold": -0.37, "left": {"samples": 6, "impurity": 0.0, "label": 0}, "right": {"samples": 2, "impurity": 0.5, "label": 0}}}}}
    alpha: 0.016474
  steps:
    - run: prune(tree, alpha)
      recorded: {"samples": 78, "impurity": 0.6653517422748192, "label": 2, "feature": 2, "threshold": -0.44, "left": {"samples": 34, "impurity": 0.4982698961937716, "label": 1, "feature": 4, "threshold": 0.09, "left": {"samples": 7, "impurity": 0.40816326530612246, "label": 2, "feature": 1, "threshold": -0.73, "left": {"samples": 4, "impurity": 0.5, "label": 1, "feature": 1, "threshold": -0.53, "left": {"samples": 2, "impurity": 0.0, "label": 1}, "right": {"samples": 2, "impurity": 0.0, "label": 2}}, "right": {"samples": 3, "impurity": 0.0, "label": 2}}, "right": {"samples": 27, "impurity": 0.4828532235939643, "label": 1, "feature": 1, "threshold": -1.99, "left": {"samples": 9, "impurity": 0.4444444444444444, "label": 2, "feature": 1, "threshold": 0.12, "left": {"samples": 4, "impurity": 0.375, "label": 1}, "right": {"samples": 5, "impurity": 0.0, "label": 2}}, "right": {"samples": 18, "impurity": 0.4012345679012346, "label": 1}}}, "right": {"samples": 44, "impurity": 0.5950413223140496, "label": 0, "feature": 1, "threshold": 0.75, "left": {"samples": 21, "impurity": 0.5714285714285714, "label": 2, "feature": 4, "threshold": -0.62, "left": {"samples": 7, "impurity": 0.5714285714285714, "label": 0, "feature": 2, "threshold": 1.24, "left": {"samples": 2, "impurity": 0.0, "label": 2}, "right": {"samples": 5, "impurity": 0.31999999999999995, "label": 0}}, "right": {"samples": 14, "impurity": 0.5, "label": 2}}, "right": {"samples": 23, "impurity": 0.446124763705104, "label": 0}}}

- name: {en: "generated 6", vi: "sinh tự động 6"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    tree: {"samples": 45, "impurity": 0.45827160493827157, "label": 1, "feature": 4, "threshold": -0.56, "left": {"samples": 11, "impurity": 0.1652892561983471, "label": 1, "feature": 2, "threshold": 0.11, "left": {"samples": 4, "impurity": 0.375, "label": 1, "feature": 1, "threshold": -0.66, "left": {"samples": 3, "impurity": 0.4444444444444444, "label": 1}, "right": {"samples": 1, "impurity": 0.0, "label": 1}}, "right": {"samples": 7, "impurity": 0.0, "label": 1}}, "right": {"samples": 34, "impurity": 0.4930795847750865, "label": 1, "feature": 2, "threshold": 0.14, "left": {"samples": 8, "impurity": 0.5, "label": 0}, "right": {"samples": 26, "impurity": 0.48816568047337283, "label": 1, "feature": 1, "threshold": -0.16, "left": {"samples": 14, "impurity": 0.0, "label": 1}, "right": {"samples": 12, "impurity": 0.1527777777777778, "label": 0, "feature": 3, "threshold": 1.12, "left": {"samples": 1, "impurity": 0.0, "label": 1}, "right": {"samples": 11, "impurity": 0.0, "label": 0}}}}}
    alpha: 0.014223
  steps:
    - run: prune(tree, alpha)
      recorded: {"samples": 45, "impurity": 0.45827160493827157, "label": 1, "feature": 4, "threshold": -0.56, "left": {"samples": 11, "impurity": 0.1652892561983471, "label": 1}, "right": {"samples": 34, "impurity": 0.4930795847750865, "label": 1, "feature": 2, "threshold": 0.14, "left": {"samples": 8, "impurity": 0.5, "label": 0}, "right": {"samples": 26, "impurity": 0.48816568047337283, "label": 1, "feature": 1, "threshold": -0.16, "left": {"samples": 14, "impurity": 0.0, "label": 1}, "right": {"samples": 12, "impurity": 0.1527777777777778, "label": 0, "feature": 3, "threshold": 1.12, "left": {"samples": 1, "impurity": 0.0, "label": 1}, "right": {"samples": 11, "impurity": 0.0, "label": 0}}}}}
# to here.
