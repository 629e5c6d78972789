"""What each review says of each concept.

concepts          the sets of concepts that the settings name
concept_choice    the shipped set that each file gets when they name none
extractors        the extractor or cascade that the settings name
cascade           scores a lake's reviews with it, through the cache
in_process        scores a few texts with it, without Spark
distillation      trains students on a teacher's scores
labels            reads people's labels and corrections, and writes sheets to correct
stage             the stage that brings these together
coverage          whether the reviews were read well enough for advice
"""
