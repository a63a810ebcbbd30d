PDA:
  fields:
    purse: Bourse
    price: Prix
    natural: Naturelle
    traits: Traits de la table
  sheet:
    tabs: { label: Pages de la fiche, main: En jeu, traits: Traits, belongings: Acquis, story: Histoire }
  invalid:
    track: "« {field} » attend un malus de 0 à 20 par niveau, pour 50 niveaux au plus, Invalidité comprise : par exemple 0, 0, 1, 1, 3."
  traits:
    menu:
      name: Traits de la table
      label: Définir les traits…
      hint: Ajoutez aux fiches ce qui leur manque, comme un clan, une vertu ou une jauge de santé mentale.
    hint: Ces traits figurent sur toutes les fiches de ce jeu. Un score ou une jauge se lance et subit les effets ; une jauge peut aussi payer un pouvoir.
    limits: "{definitions} traits au plus par jeu. Un nombre va de 0 à {value} ; un texte compte {text} caractères au plus."
    fields: { group: Nom du groupe, label: Nom, kind: Type, max: Maximum, initial: Au départ }
    kinds: { text: Texte, rating: Score, gauge: Jauge }
    addTrait: Ajouter un trait
    addGroup: Nouveau groupe
    offered: "Groupes tout prêts :"
    up: Monter
    down: Descendre
    remove: Retirer
    none: Un clan, une vertu, une jauge… Ajoutez aux fiches ce qui manque à votre table. Les joueurs ne verront cet onglet qu'ensuite.
    ungrouped: Divers
    excess: Cette valeur dépasse le maximum. Elle compte telle quelle jusqu'à ce que vous la changiez.
    withEffects: "{total} avec les effets"
    inUse: Des fiches sont concernées
    more: "{who} et {more} {more|autre|autres}"
    consequences:
      removed: Ce trait est retiré. Ses valeurs restent sur les fiches, mises de côté.
      notANumber: Ces textes ne sont pas des nombres. Chacun reste de côté sur sa fiche jusqu'à ce qu'un nombre le remplace.
      aboveMax: Ces valeurs dépassent le nouveau maximum. Elles comptent telles quelles, signalées sur la fiche.
      initial: Ces fiches en sont restées à la valeur de départ. Elles prendront la nouvelle.
    nothingErased: Aucune valeur saisie n'est effacée.
    setAside:
      title: Valeurs mises de côté
      hint: Leur trait a été retiré, ou attend désormais un nombre. Elles ne comptent plus, mais restent ici.
      restore: Rétablir le trait
  refusals:
    traits:
      unnamed: Le trait « {id} » n'a plus de nom. Rendez-lui-en un, ou retirez-le.
      builtIn: Ce jeu a déjà un trait « {label} ». Donnez un autre nom au vôtre.
      twice: Deux traits s'appellent « {label} ».
      initialAboveMax: La valeur de départ de « {label} » dépasse son maximum.
      invalid: "{label} : {reason}"
      tooMany: Un jeu compte {limit} traits au plus.
      lost: « {label} » n'est plus un score ni une jauge de cette table.
  vampire:
    startingTraits:
      groups: { lineage: Lignée, road: Voie, virtues: Vertus, backgrounds: Historiques }
      labels:
        clan: Clan
        sire: Sire
        road: Voie
        roadRating: Niveau de Voie
        conscience: Conscience
        selfControl: Maîtrise de soi
        courage: Courage
        allies: Alliés
        contacts: Contacts
        herd: Troupeau
        influence: Influence
        resources: Ressources
        retainers: Serviteurs
        status: Statut
  esteren:
    startingTraits:
      groups: { sanity: Santé mentale, survival: Survie }
      labels:
        resistance: Résistance mentale
        trauma: Traumatismes
        hardening: Endurcissement
        disorder: Désordre
        survival: Points de survie
