PDA:
  fields:
    temperament: Tempérament
    flees: Fuite
  options:
    temperament:
      spread: Répartit ses coups
      weakest: Achève le plus faible
      revenge: Rend les coups
      nearest: Frappe au plus près
      shrewd: Cherche le meilleur coup
    flees:
      never: Ne fuit jamais
      wounded: Fuit au premier sang
      half: Fuit à mi-santé
      routed: Fuit si son camp est réduit de moitié
  proposed:
    flee: prend la fuite
  temperament:
    title: En jeu automatique
    targets:
      spread: Vise l'ennemi que ses alliés visent le moins. Seul, change de cible à chaque coup.
      weakest: Vise l'ennemi à qui il reste le moins de santé.
      revenge: Se retourne contre qui l'attaque, et sinon garde sa cible.
      nearest: Sans carte, garde son adversaire, et atteint les tireurs en dernier.
      shrewd: Pèse chaque cible, et s'acharne souvent sur la même que ses alliés.
    stays: Se bat jusqu'au bout, dans le simulateur aussi.
    leaves: Quitte alors le combat au lieu d'agir, dans le simulateur aussi.
